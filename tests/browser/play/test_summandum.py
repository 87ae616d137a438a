from playwright.sync_api import expect

from tests.browser.play.chart_page import ChartPage, style
from tests.chromium import PHONE


def test_clues_stand_at_their_crossings_cannot_be_edited_and_a_dot_marks_the_rest(summandum):
    crossings = summandum.board.locator(".crossing")
    assert [text or "." for text in crossings.all_text_contents()] == summandum.chart.text.split()
    dotted = "all => all.map(square => getComputedStyle(square, '::before').content !== 'none')"
    assert crossings.evaluate_all(dotted) == [t == "." for t in summandum.chart.text.split()]
    summandum.press(0)
    assert summandum.cells.evaluate_all(dotted) == [False] + [True] * 7
    expect(summandum.cells.first).to_have_text("0")

    summandum.key(1).click()
    before = summandum.board.text_content()
    summandum.board.locator(".clue").first.click()
    summandum.board.locator(".crossing").first.click()
    assert summandum.board.text_content() == before


def test_a_tap_applies_the_chosen_number_or_erases_it_if_it_is_there(summandum):
    summandum.key(0).click()
    assert summandum.filled == {}
    summandum.cells.nth(2).click()
    summandum.cells.nth(5).click()
    assert summandum.filled == {2: 0, 5: 0}
    summandum.cells.nth(2).click()
    assert summandum.filled == {5: 0}


def test_with_no_number_chosen_a_header_is_lit_and_takes_the_next_number(new_page, summandum_chart):
    play = ChartPage(new_page(**PHONE), summandum_chart).open()
    expect(play.part("viewport")).to_contain_text("Each edge holds 0 to 3, once.")
    expect(play.line).to_contain_text("A gold bar: that edge lacks the number.")
    unlit = style(play.cells.nth(1), "backgroundColor")
    assert style(play.cells.first, "backgroundColor") == unlit
    assert style(play.cells.first, "outlineStyle") == "dashed"
    play.cells.nth(2).tap()
    assert style(play.cells.nth(2), "backgroundColor") != unlit
    play.key(0).tap()
    play.cells.nth(5).tap()
    assert play.filled == {2: 0}
    for number, filled in [(1, {2: 0, 5: 1}), (3, {2: 0, 5: 3}), (3, {2: 0})]:
        play.key(number).tap()
        assert play.filled == filled

    # A header that is tapped again to be corrected stays lit.
    for number, filled in [(1, {2: 0, 5: 1}), (2, {2: 0, 5: 2}), ("erase", {2: 0})]:
        play.cells.nth(5).tap()
        play.key(number).tap()
        assert play.filled == filled

    # Two taps running let it go, and numbers come first again.
    play.cells.nth(5).tap()
    play.cells.nth(5).tap()
    for cell in (0, 4):
        play.key(1).tap()
        play.cells.nth(cell).tap()
    assert play.filled == {0: 1, 2: 0, 4: 1}
    play.key(1).tap()
    play.key(1).tap()
    play.cells.nth(7).tap()
    play.press(2)
    play.cells.nth(6).tap()
    assert play.filled == {0: 1, 2: 0, 4: 1, 7: 2}


def test_arrows_move_the_focus_along_and_between_the_edges(summandum):
    keys = ["Up", "Right", "Right", "Right", "Right", "Down", "Down", "Left", "Right", "Left", "Up"]
    visited = []
    for key in keys:
        summandum.press(f"Arrow{key}")
        visited.append(summandum.selected)
        expect(summandum.cells.nth(visited[-1])).to_be_focused()
    assert visited == [0, 1, 2, 3, 3, 4, 5, 5, 0, 4, 0]


def test_keys_apply_the_chosen_number_erase_and_enter_only_what_a_header_takes(summandum):
    summandum.key(3).click()
    summandum.press("Enter", "ArrowRight", "Space")
    assert summandum.filled == {0: 3, 1: 3}
    summandum.press("Delete", "ArrowLeft", "Backspace")
    assert summandum.filled == {}
    summandum.press(1, 4)
    assert summandum.filled == {0: 1}
    expect(summandum.toasts).to_contain_text("The headers take 0 to 3.")


def test_two_quick_digits_are_one_number_and_one_move(page, large_summandum_chart):
    play = ChartPage(page, large_summandum_chart).open()
    type_at_once = """keys => [...keys].forEach(key => document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", {key, bubbles: true})))"""
    page.evaluate(type_at_once, "512")
    assert play.filled == {0: 12}
    expect(play.line).to_have_text("Top lacks 0–11 Left lacks 0–12")
    play.press("z")
    assert play.filled == {0: 5}
    page.evaluate(type_at_once, "13")
    assert play.filled == {0: 3}
    play.press(1)
    play.let_time_pass(1000)
    play.press(0)
    assert play.filled == {0: 0}


def test_a_repeat_on_one_edge_and_a_wrong_sum_are_marked_at_once_by_shape_too(summandum):
    summandum.enter(0, 2)
    summandum.enter(7, 2)
    assert summandum.having("is-broken") == []
    summandum.enter(2, 2)
    assert summandum.having("is-broken") == [0, 2]
    summandum.press("z")
    assert summandum.having("is-broken") == []

    summandum.undo_all()
    broken = summandum.board.locator(".clue.is-broken")
    summandum.enter(0, 1)
    summandum.enter(4, 0)
    expect(broken).to_have_count(0)
    summandum.enter(5, 3)
    expect(broken).to_have_text(["5"])
    summandum.enter(6, 1)
    expect(broken).to_have_text(["5", "0"])
    assert style(broken.first, "textDecorationLine") == "underline"


def test_the_number_pad_shows_what_each_edge_lacks(summandum):
    for cell, number in [(0, 2), (1, 0), (6, 0), (4, 1)]:
        summandum.enter(cell, number)
    expect(summandum.line).to_have_text("Top lacks 1 3 Left lacks 2 3")
    expect(summandum.page.locator(".key.for-top")).to_have_text(["1", "3"])
    expect(summandum.page.locator(".key.for-left")).to_have_text(["2", "3"])
    expect(summandum.key(0)).to_have_accessible_name("0, on both edges")
    expect(summandum.key(2)).to_have_accessible_name("2, lacking on the left")
