"""Whole solves, by each way of playing."""

import pytest
from playwright.sync_api import expect

from tests.browser.play.chart_page import ChartPage
from tests.chromium import PHONE

# From each cell to the next.
WAYS = {
    "summandum": ["right", "right", "right", "down", "down", "down", "down"],
    "kakuro": ["right", "down left", "right", "right", "down left", "right"],
}


@pytest.fixture(params=["summandum", "kakuro"])
def any_chart(request, site):
    return request.getfixturevalue(f"{request.param}_chart")


def in_tapping_order(play, cell, number):
    targets = [play.key(number), play.cells.nth(cell)]
    return targets if play.chart.kind == "summandum" else reversed(targets)


def walk(chart):
    return zip(["", *WAYS[chart.kind]], chart.solution, strict=True)


def test_a_chart_is_solved_by_mouse(either):
    for cell, number in enumerate(either.chart.solution):
        expect(either.dialog).to_have_count(0)
        for target in in_tapping_order(either, cell, number):
            target.click()
    either.expect_accepted()


def test_a_chart_is_solved_by_touch(new_page, any_chart):
    play = ChartPage(new_page(**PHONE), any_chart).open()
    for cell, number in enumerate(any_chart.solution):
        for target in in_tapping_order(play, cell, number):
            target.tap()
    play.expect_accepted()


def test_a_chart_is_solved_by_keyboard(either):
    for way, number in walk(either.chart):
        either.press(*(f"Arrow{step.title()}" for step in way.split()), number)
    either.expect_accepted()
    expect(either.button("Claim")).to_be_focused()


def test_a_chart_is_solved_by_controller(either):
    aimed = {"summandum": -1, "kakuro": 1}[either.chart.kind]
    for way, number in walk(either.chart):
        shoulder = "next" if number > aimed else "previous"
        either.pad(*way.split(), *[shoulder] * abs(number - aimed), "a")
        aimed = number
    either.expect_accepted()
    either.pad("b")
    expect(either.dialog).to_have_count(0)
    expect(either.key(1)).to_be_hidden()
    either.button("See your result").click()
    either.expect_accepted()


def test_no_move_waits_for_the_network_and_a_full_board_that_breaks_a_rule_plays_on(kakuro):
    calls = []
    kakuro.page.on("request", lambda request: calls.append(request.url))
    kakuro.page.context.set_offline(True)
    kakuro.solve(but_for=1)
    kakuro.enter(6, 1)
    assert len(kakuro.filled) == 7
    expect(kakuro.mode).to_have_text("First solve")
    assert [url for url in calls if "/attempt" in url] == []
    kakuro.page.context.set_offline(False)
    kakuro.enter(6, 9)
    kakuro.expect_accepted()


def test_the_server_gets_every_change_of_a_cell_in_order(kakuro):
    kakuro.press(5, "Backspace", "Shift+Digit3", "z", "z", "z")
    kakuro.solve()
    kakuro.expect_accepted()
    moves = kakuro.attempt.moves
    changes = [(0, 5), (0, None), (0, 5), (0, None), *enumerate(kakuro.chart.solution)]
    assert [(cell, number) for _, cell, number in moves] == changes
    assert [move[0] for move in moves] == sorted(move[0] for move in moves)


def test_past_20000_moves_only_the_final_entries_are_sent_and_the_time_stays_local(
    page, large_kakuro_chart
):
    kakuro = ChartPage(page, large_kakuro_chart).open()
    kakuro.solve(but_for=1)
    kakuro.menu("Reset")
    kakuro.dialog.get_by_role("button", name="Reset").click()
    expect(kakuro.cells.first).to_have_text("")
    kakuro.page.evaluate(
        """rounds => {
        const [undo, redo] = document.querySelectorAll(".tool");
        for (let round = 0; round < rounds; round++) undo.click(), redo.click();
    }""",
        10_000 // (len(kakuro.chart.solution) - 1),
    )
    with kakuro.page.expect_request("**/finish/") as finish:
        kakuro.solve()
    assert [move[2] for move in finish.value.post_data_json["moves"]] == kakuro.chart.solution
    kakuro.expect_local("it took more than 20,000 moves")
