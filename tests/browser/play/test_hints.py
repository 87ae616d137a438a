from playwright.sync_api import expect

from charts.hints.stages import describe_step
from game.hints import find_hint


def test_a_hint_that_is_declined_or_cannot_be_fetched_costs_nothing(kakuro):
    kakuro.page.route("**/hints.js", lambda route: route.abort(), times=1)
    kakuro.button("Hint").click()
    expect(kakuro.toasts).to_contain_text("That needs a connection")
    kakuro.pad("left trigger")
    expect(kakuro.panel).to_contain_text("7 cells empty")
    kakuro.pad("select")
    expect(kakuro.dialog).to_contain_text("Whole chart")
    kakuro.pad("b", "right trigger")
    expect(kakuro.dialog).to_contain_text("not ranked")
    kakuro.button("Cancel").click()
    kakuro.page.route("**/hint/", lambda route: route.abort())
    kakuro.ask_for_hint()
    expect(kakuro.toasts).to_contain_text("The site cannot be reached.")
    kakuro.solve()
    kakuro.expect_accepted()


def expect_step_shown_then_entered(play):
    chart = play.chart
    step = find_hint(chart.grid, chart.solution, play.entries)
    expect(play.panel).to_contain_text(describe_step(chart.grid, step)["stages"][0]["spoken"])
    play.press("End")
    assert play.having("is-target") == [step.cell]
    before = play.filled
    assert step.cell not in before
    play.press("h")
    expect(play.panel).to_be_hidden()
    assert play.filled == before | {step.cell: step.value}


def test_hints_name_a_wrong_entry_then_finish_a_chart_after_one_warning(kakuro):
    kakuro.enter(3, 5)
    kakuro.take_hint()
    expect(kakuro.panel).to_contain_text("cannot be finished with 5 here")
    assert kakuro.having("is-target") == [3]
    kakuro.button("Erase it").click()
    expect(kakuro.panel).to_be_hidden()
    assert kakuro.filled == {}
    for _ in kakuro.chart.solution:
        kakuro.press("h")
        expect_step_shown_then_entered(kakuro)
    kakuro.expect_local("you took a hint")


def test_after_a_hint_and_a_reload_the_attempt_is_still_assisted(summandum):
    summandum.take_hint()
    expect_step_shown_then_entered(summandum)
    summandum.page.evaluate("localStorage.clear()")
    expect(summandum.reload().mode).to_have_text("Not ranked")
    summandum.solve()
    summandum.expect_local("you took a hint")


def test_fill_notes_counts_as_a_hint_and_is_one_move(kakuro):
    kakuro.enter(6, 9)
    candidates = kakuro.chart.grid.candidates(kakuro.entries)
    kakuro.menu("Fill notes")
    expect(kakuro.dialog).to_contain_text("not ranked")
    kakuro.button("Fill notes").click()
    expect(kakuro.mode).to_have_text("Not ranked")
    assert [tuple(map(int, kakuro.notes(cell))) for cell in range(7)] == candidates
    assert kakuro.attempt.reason == "assisted"
    kakuro.press("z")
    assert (kakuro.filled, kakuro.having("has-notes")) == ({6: 9}, [])
