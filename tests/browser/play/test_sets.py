"""Kakuro's docked digit sets."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.play.chart_page import ChartPage
from tests.chromium import PHONE


def left(play):
    return play.part("sets").locator(".set:not(.is-ruled-out, [aria-pressed=true])")


def test_sets_follow_the_selection_and_respect_entries_and_notes(kakuro):
    expect(left(kakuro)).to_have_text(["2 9", "3 8", "4 7", "5 6", "1 2"])
    kakuro.press("Shift+Digit2", "Shift+Digit3")
    expect(left(kakuro)).to_have_text(["2 9", "3 8", "1 2"])
    kakuro.enter(3, 9)
    expect(kakuro.part("sets").locator(".run > b")).to_have_text(["12 across", "21 down"])
    kakuro.cells.first.click()
    expect(left(kakuro)).to_have_text(["3 8", "1 2"])
    expect(kakuro.button("2 9, ruled out")).to_be_visible()
    kakuro.press("s")
    expect(kakuro.reload().part("sets")).to_be_hidden()


def test_a_set_struck_by_hand_is_a_move_that_is_saved_undone_and_taken_back(kakuro):
    kakuro.press("t", *["Tab"] * 6, "Enter")
    struck = kakuro.part("sets").get_by_role("button", pressed=True)
    expect(struck).to_have_text(["2 9"])
    expect(struck).to_be_focused()
    kakuro.press("k")
    kakuro.button("4 7").click()
    kakuro.reload()
    expect(struck).to_have_text(["2 9", "4 7"])
    kakuro.press("g")
    expect(struck).to_have_text(["2 9"])
    kakuro.cells.last.click()
    expect(struck).to_have_count(0)
    kakuro.undo_all()
    kakuro.press("y")
    expect(struck).to_have_text(["2 9"])


def test_on_a_phone_a_clue_docks_the_sets_and_they_never_move_the_board(new_page, kakuro_chart):
    play = ChartPage(new_page(**PHONE), kakuro_chart).open()
    expect(play.part("sets")).to_be_hidden()
    play.board.get_by_role("gridcell", name="Clue, 17 across").tap()
    play.button("8 9").tap()
    expect(play.button("8 9")).to_have_attribute("aria-pressed", "true")
    room = play.part("viewport").bounding_box()
    play.cells.nth(3).tap()
    expect(left(play)).to_have_count(10)
    assert play.part("viewport").bounding_box() == room
    assert_accessible(play.page)
    play.button("Sets").tap()
    expect(play.part("sets")).to_be_hidden()
