"""The first clock, and what ends its ranking."""

import re

import pytest
from playwright.sync_api import expect

from leaderboard.models import Attempt
from leaderboard.saves.models import Save
from tests.browser.play.chart_page import ChartPage, minutes
from tests.factories import make_account, make_time
from tests.machine import wait_until


def test_the_clock_starts_as_a_chart_is_chosen_and_runs_on_in_the_atlas(page, summandum_chart):
    play = ChartPage(page, summandum_chart)
    page.goto("/")
    link = page.locator(f"main a[href='{summandum_chart.get_absolute_url()}']").last
    link.click()
    expect(play.wait().clock).to_have_text(re.compile(r"^0:(?!00)\d\d$"))
    play.press(2, "Escape")
    link.wait_for()
    play.let_time_pass(5000)
    link.click()
    expect(play.wait().clock).to_have_text(re.compile(r"^0:(0[6-9]|[1-5]\d)$"))
    assert play.filled == {0: 2}
    play.solve()
    play.expect_accepted()
    assert play.attempt.time_ms > 6000


def test_a_hidden_clock_runs_on_and_shows_the_frozen_time_at_the_finish(summandum):
    summandum.menu("Settings")
    summandum.dialog.get_by_label("Hide the clock").check()
    summandum.press("Escape")
    summandum.let_time_pass(60_000)
    expect(summandum.clock).to_have_text("Hidden")
    summandum.solve()
    summandum.expect_accepted()
    expect(summandum.clock).to_have_text(re.compile(r"^1:\d\d\.\d$"))
    frozen = summandum.clock.text_content()
    summandum.page.evaluate("passTime(5000)")
    expect(summandum.clock).to_have_text(frozen)
    expect(summandum.part("time")).to_have_text(frozen)


def test_a_reload_keeps_entries_notes_history_and_clock_but_the_time_stays_local(kakuro):
    kakuro.press(2, "ArrowRight", "Shift+Digit8", "ArrowDown", 4, "z")
    kakuro.let_time_pass(120_000)
    kakuro.reload()
    expect(kakuro.toasts).to_contain_text("not ranked, because the page was reloaded")
    expect(kakuro.mode).to_have_text("Not ranked")
    expect(kakuro.clock).to_have_text(minutes(2))
    assert (kakuro.filled, kakuro.notes(1)) == ({0: 2}, "8")
    kakuro.press("y")
    assert kakuro.filled == {0: 2, 3: 4}
    kakuro.press("z", "z", "z")
    assert (kakuro.filled, kakuro.notes(1)) == ({}, "")
    kakuro.mode.click()
    expect(kakuro.panel).to_contain_text("the page was reloaded")
    kakuro.solve()
    kakuro.expect_local("the page was reloaded")
    expect(kakuro.part("time")).to_contain_text("2:")


@pytest.mark.parametrize(
    ("wall_ms", "monotonic_ms", "cause"),
    [
        pytest.param(600_000, 0, "this device slept", id="sleep"),
        pytest.param(-600_000, 0, "this device slept, or its clock jumped", id="set back"),
        pytest.param(60_000, 60_000, "the browser suspended the page", id="a stall in view"),
    ],
)
def test_a_break_in_the_clock_is_told_and_keeps_the_time_local(
    summandum, wall_ms, monotonic_ms, cause
):
    summandum.page.evaluate("moveClocks", [wall_ms, monotonic_ms])
    expect(summandum.toasts).to_contain_text(cause)
    expect(summandum.clock).to_have_text(minutes(0))
    with summandum.page.expect_request("**/finish/") as finish:
        summandum.solve()
    assert finish.value.post_data_json["discontinuous"]
    summandum.expect_local(cause)


def test_a_jump_just_before_the_last_move_is_still_noticed(summandum):
    summandum.solve(but_for=1)
    summandum.page.evaluate("moveClocks([-5000, 0]), enterNumbers([[7, 2]])")
    summandum.expect_local("this device slept")


def test_a_small_correction_of_the_wall_clock_costs_nothing(summandum):
    summandum.page.evaluate("moveClocks", [1500, 0])
    summandum.solve()
    summandum.expect_accepted()


def test_a_page_restored_from_the_back_cache_keeps_the_time_local(summandum):
    summandum.page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")
    expect(summandum.toasts).to_contain_text("the browser suspended the page")


def test_retyping_an_answer_after_losing_storage_is_no_first_solve(summandum):
    summandum.let_time_pass(180_000)
    summandum.press("Escape")
    wait_until(Save.objects.exists)
    summandum.page.goto("/health/live/")
    summandum.page.evaluate("localStorage.clear()")
    expect(summandum.open().clock).to_have_text(minutes(3))
    summandum.solve()
    summandum.expect_local("the chart had been opened before")


def test_a_solved_chart_opens_in_practice_where_nothing_changes_the_first_finish(summandum):
    summandum.solve()
    summandum.expect_accepted()
    first = Attempt.objects.values().get()
    time = summandum.part("time").text_content()
    summandum.reload()
    expect(summandum.clock).to_have_text("Practice")
    expect(summandum.mode).to_have_text(f"Claim {time}")
    assert summandum.filled == {}
    summandum.press(2)
    assert summandum.reload().filled == {0: 2}
    summandum.solve()
    expect(summandum.dialog.get_by_role("heading").first).to_have_text("Solved in Practice")
    expect(summandum.part("time")).to_have_text(time)
    summandum.button("Practice").click()
    assert summandum.filled == {}
    assert Attempt.objects.values().get() == first


def test_a_chart_solved_on_another_device_opens_in_practice(new_page, summandum_chart):
    player = make_account()
    make_time(summandum_chart, player, time_ms=83_400)
    play = ChartPage(new_page(player), summandum_chart).open()
    expect(play.clock).to_have_text("Practice")
    expect(play.mode).to_have_text("First: 1:23.4")


@pytest.mark.parametrize("needs_a_tap", [False, True])
def test_the_screen_is_kept_awake_until_the_finish(page, summandum_chart, needs_a_tap):
    page.add_init_script(f"window.refuses = {int(needs_a_tap)}")
    page.add_init_script("""window.locks = 0;
        navigator.wakeLock.request = async () => {
            if (refuses) throw new DOMException("", "NotAllowedError");
            locks++;
            return {release() { locks--; this.released = true; }};
        }""")
    play = ChartPage(page, summandum_chart).open()
    assert page.evaluate("locks") == int(not needs_a_tap)
    page.evaluate("refuses = false")
    play.key(1).click()
    play.key(2).click()
    assert page.evaluate("locks") == 1
    play.solve()
    play.expect_accepted()
    assert page.evaluate("locks") == 0
