"""Pause, and the time of a solve that is not ranked."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.play.chart_page import ChartPage, minutes
from tests.browser.site.steps import tile

MINUTE_MS = 60_000
SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", {value, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def spend_in_another_tab(play, milliseconds):
    play.page.evaluate(SET_HIDDEN, True)
    play.let_time_pass(milliseconds)
    play.page.evaluate(SET_HIDDEN, False)


def spend_in_the_atlas(play, milliseconds):
    play.press("Escape")
    tile(play.page, play.chart).wait_for()
    spend_in_another_tab(play, milliseconds)
    tile(play.page, play.chart).click()
    play.wait()


def test_pause_warns_once_covers_the_board_and_stops_the_clock(kakuro):
    kakuro.press(2)
    kakuro.button("Pause").click()
    expect(kakuro.dialog).to_contain_text("A paused solve is not ranked")
    kakuro.button("Cancel").click()
    expect(kakuro.mode).to_have_text("First solve")

    kakuro.let_time_pass(MINUTE_MS)
    kakuro.button("Pause").click()
    kakuro.dialog.get_by_role("button", name="Pause").click()
    expect(kakuro.button("Resume")).to_be_focused()
    expect(kakuro.board).to_be_hidden()
    expect(kakuro.mode).to_have_text("Not ranked")
    assert_accessible(kakuro.page)
    kakuro.let_time_pass(5 * MINUTE_MS)
    kakuro.press(7, "Enter")
    expect(kakuro.cells.first).to_be_focused()
    expect(kakuro.clock).to_have_text(minutes(1))
    assert kakuro.filled == {0: 2}

    kakuro.press("b")
    expect(kakuro.button("Resume")).to_be_visible()
    kakuro.press("Escape")
    kakuro.mode.click()
    expect(kakuro.panel).to_contain_text("because you paused it")
    kakuro.solve()
    kakuro.expect_local("you paused it")
    assert MINUTE_MS < kakuro.attempt.local_time_ms == kakuro.attempt.moves[-1][0] < 2 * MINUTE_MS
    expect(kakuro.button("Pause")).to_have_count(0)


def test_time_away_counts_only_for_as_long_as_the_solve_is_ranked(page, kakuro_chart):
    play = ChartPage(page, kakuro_chart).open()
    play.press(2)
    spend_in_the_atlas(play, 3 * MINUTE_MS)
    expect(play.clock).to_have_text(minutes(3))
    expect(play.reload().clock).to_have_text(minutes(0))
    play.let_time_pass(MINUTE_MS)
    spend_in_the_atlas(play, 3 * MINUTE_MS)
    expect(play.clock).to_have_text(minutes(1))
    spend_in_another_tab(play, 3 * MINUTE_MS)
    play.solve()
    play.expect_local("the page was reloaded")
    assert MINUTE_MS < play.attempt.local_time_ms < 2 * MINUTE_MS


def test_a_ranked_log_keeps_the_time_away_where_it_fell(kakuro):
    kakuro.press(2)
    spend_in_the_atlas(kakuro, 3 * MINUTE_MS)
    kakuro.solve()
    kakuro.expect_accepted()
    first, second, *_ = (ms for ms, _, _ in kakuro.attempt.moves)
    assert first < MINUTE_MS < 3 * MINUTE_MS < second <= kakuro.attempt.time_ms


def test_the_narrowest_phone_pauses_from_the_menu(kakuro):
    kakuro.page.set_viewport_size({"width": 320, "height": 640})
    expect(kakuro.button("Pause")).to_have_count(0)
    kakuro.menu("Pause")
    kakuro.dialog.get_by_role("button", name="Pause").click()
    expect(kakuro.board).to_be_hidden()
