"""The network is cut for real, by stopping the server."""

import socket

from django.utils import timezone
from playwright.sync_api import expect

from charts.hints.stages import describe_step
from charts.models import Origin
from frontend.games.kakuro.help import EXAMPLE as KAKURO
from leaderboard.models import Attempt
from tests.browser.axe import assert_accessible
from tests.browser.offline.device import (
    cut_network,
    expect_playable,
    restart_app,
    save_shelf,
    wait_for_worker,
)
from tests.browser.play.chart_page import ChartPage
from tests.browser.site.steps import click, follow, heading, tile
from tests.factories import backdate, make_account, make_chart, make_shelf, make_solve
from tests.machine import wait_until


def test_a_saved_shelf_plays_with_hints_and_its_finish_reaches_the_account(new_page, site, charts):
    account, (first, second, _) = make_account(), charts
    page = new_page(account, service_workers="allow")
    page.goto("/")
    save_shelf(page, first.shelf)
    attempt = Attempt.objects.get(player=account, chart=first)
    cut_network(page, site)

    play = ChartPage(page := restart_app(page), first)
    page.reload()
    expect_playable(page, *charts)
    expect(tile(page, first)).to_have_attribute("data-state", "new")
    tile(page, first).click()
    expect(play.wait().mode).to_have_text("Not ranked")
    expect(heading(page)).to_have_text(first.shelf.title)

    steps = list(first.grid.explain([None] * 8))
    play.enter(steps[0].cell, steps[0].value)
    wrong = (steps[-1].value + 1) % 4
    play.enter(steps[-1].cell, wrong)
    play.button("Hint").click()
    expect(play.panel).to_contain_text(f"cannot be finished with {wrong} here")
    assert play.having("is-target") == [steps[-1].cell]
    play.button("Erase it").click()
    play.button("Hint").click()
    expect(play.panel).to_contain_text(describe_step(first.grid, steps[1])["stages"][0]["text"])
    play.button("Skip to the answer").click()
    play.button(f"Enter {steps[1].value}").click()
    expect(play.panel).to_be_hidden()
    assert play.filled == {step.cell: step.value for step in steps[:2]}
    play.solve()
    expect(play.verdict).to_contain_text("you saved the chart for offline")
    follow(page, "Next chart", to=first.shelf.title)
    ChartPage(page, second).wait()

    page = restart_app(page)
    expect(tile(page, first)).to_have_attribute("data-state", "solved")
    expect(page.get_by_text("One finish is kept here")).to_be_visible()
    assert not Attempt.objects.get(pk=attempt.pk).is_solved
    site.start()
    expect(page.get_by_text("One finish is kept here")).to_be_hidden()
    attempt.refresh_from_db()
    assert (attempt.is_solved, attempt.time_ms) == (True, None)

    # The days since the saving are on the server's clock, and on no clock that the player sees.
    backdate(Attempt.objects.get(chart=charts[2]).pk, 3 * 24 * 3600 * 1000)
    click(page, "Try again")
    expect(page.get_by_text("cannot be reached")).to_be_hidden()
    tile(page, charts[2]).click()
    third = ChartPage(page, charts[2]).wait()
    assert third.clock.text_content().startswith("0:")
    assert third.reload().clock.text_content().startswith("0:")

    page.goto("/offline/")
    expect(page.get_by_text("3 of 3 charts saved")).to_be_visible()
    assert_accessible(page)
    click(page, f"Remove {first.shelf.title}")
    click(page, "Remove")
    expect(page.get_by_text("No shelf is saved")).to_be_visible()


def test_the_site_starts_and_plays_every_chart_opened_before(new_page, site, charts):
    account, (begun, solved_elsewhere, unopened) = make_account(), charts
    make_solve(solved_elsewhere, account, time_ms=83_000)
    free = make_chart("kakuro", text=KAKURO.text, origin=Origin.FREE)
    daily = make_chart(index=5, origin=Origin.DAILY, publish_at=timezone.now())
    page = new_page(account, service_workers="allow")
    far_off = make_chart(index=6, shelf=make_shelf(title="Far off"))
    # The first is opened before there is any worker.
    for chart in (free, daily, begun):
        ChartPage(page, chart).open().enter(0, 2)
    cut_network(page, site)

    page = restart_app(page)
    expect_playable(page, free, daily, begun)
    states = [tile(page, chart).get_attribute("data-state") for chart in charts]
    assert states == ["begun", "solved", "new"]
    expect(tile(page, solved_elsewhere)).to_contain_text("1:23")
    expect(tile(page, far_off)).to_be_attached()
    expect(tile(page, far_off)).to_be_hidden()
    expect(tile(page, free)).to_contain_text("Free play")
    assert_accessible(page)
    expect(page.get_by_role("link", name="Continue")).to_have_attribute(
        "href", begun.get_absolute_url()
    )
    tile(page, daily).click()
    assert ChartPage(page, daily).wait().filled == {0: 2}

    play = ChartPage(page, free).open()
    assert play.filled == {0: 2}
    play.ask_for_hint()
    expect(play.toasts).to_contain_text("Hints work offline only on a shelf that was saved")
    play.menu("Whole chart")
    expect(play.dialog.locator(".board")).to_be_visible()
    play.press("Escape")
    play.menu("Settings")
    page.get_by_label("Hide the clock").check()
    play.button("Done").click()
    expect(play.clock).to_have_text("Hidden")
    play.menu("How to play")
    expect(heading(page)).to_contain_text("Kakuro")
    expect(page.locator("main .board").first).to_be_visible()

    follow(page, "Records", to="This page needs a connection")
    page.goto("/admin/")
    expect(heading(page)).to_have_text("This page needs a connection")
    assert_accessible(page)
    page.goto(unopened.get_absolute_url())
    expect(heading(page)).to_be_focused()
    expect(heading(page)).to_have_text("This chart is not on this device")
    assert_accessible(page)
    site.start()
    click(page, "Try again")
    expect(ChartPage(page, unopened).wait().mode).to_have_text("First solve")


def test_a_network_that_hangs_is_not_waited_for(page, site, charts):
    play = ChartPage(page, charts[0]).open()
    play.enter(0, 2)
    cut_network(page, site)
    with socket.create_server(("127.0.0.1", site.port)):
        page.goto("/")
        expect_playable(page, charts[0])
        tile(page, charts[0]).click()
        assert play.wait().filled == {0: 2}


def test_a_failing_gateway_falls_back_and_a_finish_outlasts_it(page, gateway, charts):
    play = ChartPage(page, charts[0]).open()
    wait_for_worker(page)
    gateway.status = 503
    play.solve()
    expect(play.verdict).to_contain_text("Your finish is kept here")
    for gateway.status in (502, 504, 503):
        page.goto("/")
        expect(page.get_by_text("One finish is kept here")).to_be_visible()
    assert not play.attempt.is_solved
    gateway.status = None
    wait_until(lambda: page.evaluate("hasNoWaitingFinish()"))
    assert play.attempt.time_ms is not None


def test_the_site_can_be_installed(page, charts):
    page.goto("/")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["display"] == "kStandalone"
    measure = """async ({ icons }) => Promise.all(icons.map(async ({ src, sizes, purpose }) => {
        const png = await (await fetch(src)).blob();
        const { width, height } = await createImageBitmap(png);
        return [png.type, `${width}x${height}`, sizes, purpose];
    }))"""
    assert page.evaluate(measure, page.request.get(manifest["url"]).json()) == [
        ["image/png", "192x192", "192x192", "any"],
        ["image/png", "512x512", "512x512", "any"],
        ["image/png", "512x512", "512x512", "maskable"],
    ]
