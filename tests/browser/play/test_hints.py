from playwright.sync_api import expect

from game.hints import find_hint


def take_hint(play):
    play.button("Hint").click()
    play.button("Take a hint").click()
    expect(play.panel).to_be_visible()


def test_a_hint_warns_first_and_declining_costs_nothing(either):
    either.button("Hint").click()
    expect(either.dialog).to_contain_text("your time stays local")
    either.button("Cancel").click()
    either.solve()
    either.expect_accepted()


def test_the_first_press_shows_the_step_and_the_second_enters_it(either):
    chart = either.chart
    step = find_hint(chart.grid, chart.solution, either.entries)
    take_hint(either)
    expect(either.panel).to_contain_text(step.explanation)
    assert either.having("is-target") == [step.cell]
    totals = {str(chart.grid.rules.groups[group].total) for group in step.groups} - {"None"}
    assert set(either.board.locator(".clue.is-involved").all_text_contents()) == totals
    assert either.filled == {}
    either.button("Hint").click()
    expect(either.panel).to_be_hidden()
    assert either.filled == {step.cell: step.value}


def test_a_hint_names_a_wrong_entry_instead(kakuro):
    kakuro.enter(3, 5)
    take_hint(kakuro)
    expect(kakuro.panel).to_contain_text("cannot be finished with 5 here")
    assert kakuro.having("is-target") == [3]
    kakuro.button("Erase it").click()
    assert kakuro.filled == {}


def test_hints_alone_finish_a_chart_after_one_warning(kakuro):
    take_hint(kakuro)
    for _ in kakuro.chart.solution[1:]:
        kakuro.press("h")
        expect(kakuro.panel).to_be_hidden()
        kakuro.press("h")
        expect(kakuro.panel).to_be_visible()
    kakuro.press("h")
    kakuro.expect_local("you took a hint")


def test_after_a_hint_and_a_reload_the_attempt_is_still_assisted(summandum):
    take_hint(summandum)
    summandum.page.evaluate("localStorage.clear()")
    expect(summandum.reload().mode).to_have_text("Local time")
    summandum.solve()
    summandum.expect_local("you took a hint")


def test_fill_notes_counts_as_a_hint_and_is_one_move(kakuro):
    kakuro.enter(6, 9)
    candidates = kakuro.chart.grid.candidates(kakuro.entries)
    kakuro.menu("Fill notes")
    expect(kakuro.dialog).to_contain_text("your time stays local")
    kakuro.button("Fill notes").click()
    expect(kakuro.mode).to_have_text("Local time")
    assert [tuple(map(int, kakuro.notes(cell))) for cell in range(7)] == candidates
    assert kakuro.attempt.reason == "assisted"
    kakuro.press("z")
    assert (kakuro.filled, kakuro.having("has-notes")) == ({6: 9}, [])


def test_a_hint_that_cannot_be_fetched_says_so_and_costs_nothing(kakuro):
    kakuro.page.route("**/hint/", lambda route: route.abort())
    kakuro.button("Hint").click()
    kakuro.button("Take a hint").click()
    expect(kakuro.toasts).to_contain_text("The server cannot be reached.")
    kakuro.solve()
    kakuro.expect_accepted()
