"""The tools that both games share: notes, several cells, the checkpoint, Tab and the key list."""

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.play.chart_page import ChartPage, style
from tests.chromium import PHONE


def test_summandums_notes_go_in_either_order_and_only_their_own_edge_strikes_them(summandum):
    summandum.button("Notes").click()
    summandum.key(2).click()
    for cell in (0, 1, 5):
        summandum.cells.nth(cell).click()
    summandum.press("n", "Shift+Digit0")
    expect(summandum.cells.nth(5)).to_have_accessible_name(
        "notes 0 2. Header of row 2. Makes 5 with column 1."
    )
    summandum.enter(0, 2)
    assert [summandum.notes(cell) for cell in (0, 1, 5)] == ["", "", "02"]
    summandum.button("Erase").click()
    assert [summandum.reload().notes(cell) for cell in (0, 1, 5)] == ["2", "2", "02"]


def test_notes_above_9_are_listed_in_ranges_and_underlined_on_their_keys(
    new_page, large_summandum_chart
):
    play = ChartPage(new_page(**PHONE), large_summandum_chart).open()
    play.cells.nth(1).tap()
    play.button("Notes").tap()
    for number in (0, 2, 3, 4, 5, 7, 10):
        play.key(number).tap()
    play.page.evaluate("""() => [..."12"].forEach(key => document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", {key, bubbles: true})))""")
    header = play.cells.nth(1)
    expect(header.locator("i")).to_have_text(["0", "2–5", "7", "10", "12"])
    assert header.evaluate("cell => cell.scrollHeight <= cell.clientHeight")
    expect(play.page.locator(".is-noted")).to_have_count(8)
    assert_accessible(play.page)


def test_several_cells_are_noted_or_erased_in_one_move(either):
    either.enter(1, 1)
    either.cells.nth(0).click(modifiers=["Control"])
    either.cells.nth(2).click(modifiers=["Control"])
    either.press("Escape")
    assert either.selection == [2]
    for cell in (0, 1, 3, 3):
        either.cells.nth(cell).click(modifiers=["Control"])
    assert either.selection == [0, 1, 2]
    assert either.heard[-1] == "3 cells selected"
    either.key(3).click()
    either.press(2)
    assert ([either.notes(cell) for cell in range(4)], either.filled) == (
        ["23", "", "23", ""],
        {1: 1},
    )
    either.press(3)
    assert either.notes(0) == either.notes(2) == "2"
    either.press("Delete")
    assert (either.filled, either.having("has-notes")) == ({}, [])
    either.press("z")
    assert (either.filled, either.having("has-notes")) == ({1: 1}, [0, 2])


def test_shift_with_arrows_or_a_drag_of_the_mouse_selects_several(kakuro):
    kakuro.press("Shift+ArrowDown", "Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowLeft")
    assert kakuro.selection == [0, 2, 3]
    expect(kakuro.board).to_have_attribute("aria-multiselectable", "true")
    kakuro.press("ArrowUp")
    assert kakuro.selection == [1]
    kakuro.page.mouse.move(*kakuro.centre(2))
    kakuro.page.mouse.down()
    for cell in (4, 2):
        kakuro.page.mouse.move(*kakuro.centre(cell))
    kakuro.page.mouse.up()
    assert kakuro.selection == [2, 3, 4]
    kakuro.cells.nth(6).click()
    assert kakuro.selection == [6]


def test_a_finger_selects_at_once_where_the_board_fits_and_after_a_rest_where_it_scrolls(
    new_page, summandum_chart, large_kakuro_chart
):
    page = new_page(**PHONE)
    play = ChartPage(page, summandum_chart).open()
    play.key(0).tap()
    play.touch(*([play.centre(cell)] for cell in (4, 5, 6)))
    play.key(1).tap()
    assert (play.filled, play.having("has-notes")) == ({}, [4, 5, 6])

    play = ChartPage(page, large_kakuro_chart).open()
    play.touch([play.centre(1)], [play.centre(0)], rest_ms=400)
    assert play.selection == [0, 1]
    expect(play.part("viewport")).to_have_js_property("scrollTop", 0)


def test_going_back_to_a_checkpoint_restores_entries_and_notes_and_is_one_move(either):
    either.enter(0, 1)
    for cell in (2, 3):
        either.cells.nth(cell).click(modifiers=["Control"])
    either.press("Escape", "Shift+Digit2", "k")
    either.enter(0, 3)
    either.enter(3, 2)
    assert either.reload().having("is-tentative") == [0, 3]
    assert style(either.cells.first, "fontStyle") == "italic"
    assert either.cells.first.get_attribute("aria-label").startswith("3, tentative.")
    assert_accessible(either.page)
    either.press("g")
    assert (either.filled, either.notes(3)) == ({0: 1}, "2")
    assert either.heard[-1] == "Back at the checkpoint."
    expect(either.button("Go back")).to_be_hidden()
    either.press("z")
    assert either.having("is-tentative") == [0, 3]
    either.press("k")
    assert (either.filled, either.having("is-tentative")) == ({0: 3, 3: 2}, [])
    either.press("z", "g")
    assert either.filled == {0: 1}


def test_on_a_phone_the_checkpoint_waits_in_the_menu_until_its_first_use(new_page, kakuro_chart):
    play = ChartPage(new_page(**PHONE), kakuro_chart).open()
    tools = play.page.locator(".tool:visible")
    expect(tools).to_have_text(["Undo", "Redo", "Check", "Sets", "Hint"])
    play.menu("Set a checkpoint")
    play.key(2).tap()
    play.button("Keep").tap()
    play.button("Checkpoint").tap()
    play.key(5).tap()
    play.button("Go back").tap()
    assert play.filled == {0: 2}
    # A finish with tentative entries is a finish like any other.
    play.button("Checkpoint").tap()
    play.solve()
    play.expect_accepted()


def test_tab_goes_to_each_unfinished_run_and_there_are_stated_ways_out(kakuro):
    kakuro.enter(5, 8)
    kakuro.enter(6, 9)
    kakuro.enter(0, 2)
    visited = []
    for key in ["Tab"] * 4 + ["Shift+Tab"]:
        kakuro.press(key)
        visited.append(kakuro.selected)
    assert visited == [2, 1, 4, 4, 4]
    kakuro.press("Shift+Tab")
    expect(kakuro.cells.nth(1)).to_be_focused()
    way_out = "Tab goes to the next unfinished run. T leaves the board."
    expect(kakuro.board).to_have_accessible_description(way_out)
    expect(kakuro.toasts).to_have_text(way_out)
    kakuro.press("t")
    expect(kakuro.button("Undo")).to_be_focused()

    kakuro.press("?")
    expect(kakuro.dialog.get_by_role("row", name="T Leave the board")).to_be_visible()
    assert_accessible(kakuro.page)
