"""Storage that is blocked, full, damaged or newer."""

import json

from playwright.sync_api import expect

from leaderboard.models import Attempt
from tests.browser.play.chart_page import ChartPage
from tests.factories import make_account, make_chart
from tests.frontend.desk.desk import Desk

FREE_STORAGE = "localStorage.removeItem(0)"
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied.", "SecurityError"); }
})"""


def store(play, key, text):
    play.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, text])


def test_a_history_of_many_pages_is_kept_whole(kakuro):
    kakuro.page.evaluate("enterNumbers", [[0, 1 + move % 9] for move in range(125)])
    kakuro.reload()
    assert kakuro.filled == {0: 8}
    undo = "() => { for (let i = 0; i < 124; i++) document.querySelector('.tool').click() }"
    kakuro.page.evaluate(undo)
    assert kakuro.reload().filled == {0: 1}


def test_a_save_in_format_1_opens_whole(kakuro):
    prefix = kakuro.storage_key("progress").removesuffix("progress")
    progress = {"version": 1, "attempt": str(kakuro.attempt.pk), "startedAt": 1_700_000_000_000}
    parts = {
        "progress": json.dumps(progress | {"flags": ["assisted"], "solved": False, "timeMs": None}),
        "clues": '["kakuro",7,1,9,[[11,1,0,1],[12,1,2,3,4],[17,1,5,6],[3,1,0,2],[21,1,1,3,5],'
        '[16,1,4,6]],{"rows":4,"columns":4,"places":[[1,1],[1,2],[2,1],[2,2],[2,3],[3,2],[3,3]],'
        '"across":3}]',
        "moves:0": '[[10,[[0,2,0]]],[20,[[1,null,768]]],[30,[[6,9,0]]],[40,"undo"]]',
    }
    for part, text in parts.items():
        store(kakuro, prefix + part, text)
    kakuro.reload().press("y")
    assert (kakuro.filled, kakuro.notes(1)) == ({0: 2, 6: 9}, "89")
    expect(kakuro.trouble).to_be_hidden()


def test_blocked_storage_is_reported_and_the_solve_still_counts(page, summandum_chart):
    page.add_init_script(BLOCK_STORAGE)
    play = ChartPage(page, summandum_chart).open()
    expect(play.trouble).to_contain_text("This browser blocks storage")
    play.solve()
    play.expect_accepted()


def test_full_storage_is_reported_and_saving_catches_up_once_there_is_room(
    page, summandum, kakuro_chart
):
    summandum.solve()
    summandum.expect_accepted()
    begun = ChartPage(page, make_chart(index=1)).open()
    kakuro = ChartPage(page, kakuro_chart).open()
    kakuro.enter(0, 2)
    kakuro.page.evaluate("fillStorage()")
    before = kakuro.storage[moves := kakuro.storage_key("moves:0")]
    kakuro.enter(1, 9)
    expect(kakuro.trouble).to_contain_text("storage is full")
    assert kakuro.storage[moves] == before
    kakuro.button("Make room").click()
    expect(kakuro.toasts).to_contain_text("Cleared 1 solved chart")
    expect(kakuro.trouble).to_be_hidden()
    assert summandum.storage == {} != begun.storage

    kakuro.page.evaluate("fillStorage()")
    kakuro.enter(2, 5)
    kakuro.button("Make room").click()
    expect(kakuro.toasts).to_contain_text("Nothing here can be cleared")
    kakuro.page.evaluate(FREE_STORAGE)
    kakuro.enter(2, 1)
    expect(kakuro.trouble).to_be_hidden()
    assert kakuro.reload().filled == {0: 2, 1: 9, 2: 1}


def test_a_finish_that_storage_has_no_room_for_still_reaches_the_server(kakuro):
    kakuro.solve(but_for=1)
    kakuro.page.evaluate("fillStorage()")
    kakuro.solve()
    kakuro.expect_accepted()
    expect(kakuro.reload().clock).to_have_text("Practice")


def test_an_unreadable_save_is_reported_and_not_overwritten(summandum):
    summandum.press(1)
    sound = summandum.storage
    for part, text, report in [
        ("progress", '{"version": 1, "attem', "is damaged"),
        ("progress", '{"version": 1}', "is damaged"),
        ("clues", "[]", "is damaged"),
        ("moves:0", "[[5, [[99, 1, 0]]]]", "is damaged"),
        ("progress", '{"version": 2}', "A newer version"),
    ]:
        before = sound | {summandum.storage_key(part): text}
        summandum.page.evaluate("(parts) => { Object.assign(localStorage, parts) }", before)
        expect(summandum.reload().trouble).to_contain_text(report)
        summandum.press(3)
        assert summandum.filled == {0: 3}
        assert summandum.storage == before
    summandum.solve()
    summandum.expect_local("the chart had been opened before")
    assert summandum.storage == before


def test_a_damaged_save_is_replaced_when_the_player_asks(summandum):
    store(summandum, summandum.storage_key("progress"), "?")
    summandum.reload().press(3)
    summandum.button("Replace it").click()
    expect(summandum.trouble).to_be_hidden()
    assert summandum.reload().filled == {0: 3}


def test_a_thousand_finished_charts_fit_and_still_open_without_the_server(page, large_kakuro_chart):
    play = ChartPage(page, large_kakuro_chart).open()
    play.solve()
    play.expect_accepted()
    page.evaluate(
        """parts => {
            for (let copy = 1; copy < 1000; copy++)
                for (const key in parts) localStorage.setItem(copy + key, parts[key]);
        }""",
        play.storage,
    )
    page.route("**/api/**", lambda route: route.abort())
    expect(play.reload().clock).to_have_text("Practice")
    play.press(5)
    assert play.filled == {0: 5}
    expect(play.trouble).to_be_hidden()


def test_players_of_one_browser_have_saves_of_their_own(new_page, summandum):
    summandum.press(1)
    context = summandum.page.context
    guests_cookies = context.cookies()
    context.clear_cookies()
    context.add_cookies(new_page(make_account()).context.cookies())
    assert summandum.reload().filled == {}
    expect(summandum.mode).to_have_text("First solve")
    context.clear_cookies()
    context.add_cookies(guests_cookies)
    assert summandum.reload().filled == {0: 1}


def test_a_curator_play_tests_a_draft_and_starts_afresh_when_its_clues_change(new_page):
    draft = make_chart(status="draft")
    desk = Desk()
    play = ChartPage(new_page(desk.curator), draft).open()
    play.press(1)
    other = make_chart(index=1)
    other.delete()
    desk.post(f"/admin/editor/chart/{draft.pk}/", text=other.text, shelf=draft.shelf_id)
    draft.refresh_from_db()
    assert play.reload().filled == {}
    expect(play.trouble).to_be_hidden()
    play.solve()
    expect(play.verdict).to_contain_text("not ranked")
    assert Attempt.objects.get().by_curator
