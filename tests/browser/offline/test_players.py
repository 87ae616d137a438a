"""Several players on one browser profile."""

from playwright.sync_api import expect

from leaderboard.verdict import Flag
from tests.browser.offline.device import (
    cut_network,
    expect_playable,
    kept,
    save_shelf,
    shelf_button,
    wait_for_worker,
)
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import click, fill, heading, sign_in, tile, visit
from tests.factories import PASSWORD, make_account, make_chart, make_solve
from tests.machine import wait_until


def test_each_player_finds_only_their_own_charts_and_pages(page, site, charts):
    ada = make_account("Ada Quill", PASSWORD)
    solved = make_chart(index=4)
    make_solve(solved, ada)
    page.goto("/")
    save_shelf(page, charts[0].shelf)
    sign_in(page, ada)
    expect(shelf_button(page, charts[0].shelf, "Saved for offline")).to_be_visible()
    ChartPage(page, charts[0]).open().enter(0, 2)
    page.goto("/account/")
    cut_network(page, site)
    other_tab = page.context.new_page()
    other_tab.goto("/")
    expect_playable(other_tab, *charts)
    expect(tile(other_tab, solved)).to_have_attribute("data-state", "solved")
    pages = [text for key, text in kept(page).items() if key.startswith("release:")]
    assert len(pages) == 6
    assert not any(ada.name in text or str(ada.key) in text for text in pages)

    site.start()
    click(page, "Sign out")
    expect(page.get_by_role("link", name="Sign in")).to_be_visible()
    cut_network(page, site)
    expect(heading(other_tab)).to_have_text("The player has changed")
    other_tab.goto(charts[0].get_absolute_url())
    expect(heading(other_tab)).to_have_text("This chart is not on this device")
    page.reload()
    expect_playable(page)
    expect(page.locator(".tiles [data-state=new]")).to_have_count(4)
    page.goto("/account/")
    expect(heading(page)).to_have_text("This page needs a connection")
    assert ada.name not in page.content()

    site.start()
    sign_in(page, ada)
    expect(shelf_button(page, charts[0].shelf, "Saved for offline")).to_be_visible()
    visit(page, "/account/delete/")
    fill(page, password=PASSWORD)
    click(page, "Delete my account")
    expect(page.locator("#toasts")).to_contain_text("deleted")
    wait_until(lambda: str(ada.key) not in str(kept(page)))
    assert str(ada.key) not in str(page.evaluate("Object.keys(localStorage)"))


def test_a_players_times_are_kept_for_offline_and_under_no_other_player(new_page, ada, chart):
    make_solve(chart, ada, 83_400, flags=frozenset({Flag.INTERRUPTED}))
    page = new_page(ada, service_workers="allow")
    page.goto("/")
    save_shelf(page, chart.shelf)
    wait_for_worker(page)
    page.route("**/api/**", lambda route: route.abort())
    expect(ChartPage(page, chart).open().mode).to_have_text("First: 1:23.4")

    # As from a tab that has not yet noticed the sign-in.
    stale = {"player": {"key": "gone", "name": None}, "atAtlas": False, "language": "en"}
    with page.context.expect_event("response", lambda r: "me/progress" in r.url) as states:
        page.evaluate("(news) => navigator.serviceWorker.controller.postMessage(news)", stale)
    assert states.value.status == 403


def test_signing_out_at_the_curators_desk_hides_their_charts_too(new_page, site, charts):
    page = new_page(make_account(is_staff=True, is_superuser=True), service_workers="allow")
    ChartPage(page, charts[0]).open()
    wait_for_worker(page)
    page.goto("/admin/")
    # The page that would name the next player never comes.
    sign_out = """async () => {
        const form = document.querySelector("form[action$='logout/']");
        const request = { method: "POST", body: new FormData(form), redirect: "manual" };
        return (await fetch(form.getAttribute("action"), request)).type;
    }"""
    assert page.evaluate(sign_out) == "opaqueredirect"
    site.stop()
    page.goto("/")
    expect_playable(page)
