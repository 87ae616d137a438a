import re
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from charts.models import Origin
from leaderboard.attempts.opening import open_attempt
from tests.browser.axe import assert_accessible
from tests.browser.narrow import NARROW, check, check_each
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import click, fill, follow, go, heading, tile, visit
from tests.factories import PASSWORD, make_account, make_chart, make_solve, make_time


@pytest.fixture
def player(charts):
    player = make_account("Bartholomew the Quick W", PASSWORD)
    make_time(charts[0], make_account("W" * 24), 3_700_000)
    make_time(charts[0], player, 4_000_000)
    make_solve(charts[1], player)
    for chart in (charts[2], make_chart("kakuro"), make_chart(size=5, origin=Origin.FREE)):
        open_attempt(player=player, chart=chart, page=uuid4())
    return player


def test_the_atlas_boards_and_dialogs_are_accessible_on_the_narrowest_screen(
    new_page, player, charts
):
    sums = (" ".join(str(row + column) for column in range(20)) for row in range(20))
    largest = make_chart(text="\n".join(sums), origin=Origin.FREE)
    page = new_page(player, **NARROW)
    visit(page, "/")
    click(page, "Summandum")
    tile(page, charts[0]).wait_for()
    page.get_by_text("1 time to claim").click()
    check(page)
    for button in ("Settings", "Claim your time on Harbour, chart 2"):
        click(page, button)
        page.locator("dialog[open]").wait_for()
        check(page)
        page.keyboard.press("Escape")
    boards = [f"/charts/{chart.slug}/leaderboard/" for chart in charts[:2]]
    check_each(page, [*boards, "/free/"])

    go(page, largest.get_absolute_url())
    ChartPage(page, largest).wait()
    expect(heading(page)).to_have_text("Summandum 20×20")
    assert heading(page).evaluate("(title) => title.scrollWidth <= title.clientWidth")


def test_a_guests_pages_are_accessible_on_the_narrowest_screen(new_page):
    page = new_page(reduced_motion="reduce", **NARROW)
    visit(page, "/accounts/signup/")
    fill(page, username="x", password1="short")
    click(page, "Sign up")
    page.locator(".errorlist").first.wait_for()
    check(page)
    reset = "/accounts/password/reset/"
    check_each(page, ["/", "/accounts/login/", reset, f"{reset}done/"])


def test_the_apis_page_is_accessible_and_its_calls_act_as_the_player(new_page, chart):
    player = make_account("Marit")
    page = new_page(player, **NARROW)
    visit(page, "/account/")
    follow(page, "API", to="The API")
    expect(page.get_by_role("link", name="Account: Marit")).to_be_visible()
    page.locator(".opblock[id$=shelves_list] .opblock-summary-control").click()
    call = page.locator(".opblock", has=page.locator("[data-path$='{slug}/attempt/']"))
    call.locator(".opblock-summary-control").click()
    call.get_by_role("button", name="Try it out").click()
    call.get_by_placeholder("slug").fill(chart.slug)
    expect(call.get_by_placeholder("slug")).to_have_attribute("value", chart.slug)
    call.get_by_role("button", name="Execute").click()
    expect(call.locator(".live-responses-table")).to_contain_text('"mode": "timed"')
    assert player.attempts.get().chart == chart
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert_accessible(page)


def test_states_and_choices_differ_in_shape_when_colours_are_forced(new_page, player, charts):
    page = new_page(player, forced_colors="active", reduced_motion="reduce")
    visit(page, "/")
    click(page, "Summandum")
    islands = [tile(page, chart).locator("b") for chart in charts[1:4]]
    for island, row in zip(islands, ("100%", "50%", "0%"), strict=True):
        expect(island).to_have_css("background-image", re.compile("islands"))
        expect(island).to_have_css("background-position-y", row)
    expect(page.locator(".game-switch [aria-pressed=true]")).to_have_css("border-style", "double")
    click(page, "Settings")
    expect(page.locator("#settings .choices label:has(:checked)")).to_have_css(
        "border-style", "double"
    )
    expect(page.locator("#settings")).to_have_css("animation-name", "none")
