import re
from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.play.chart_page import ChartPage, style
from tests.factories import make_chart

YELLOW = "rgb(255, 217, 94)"


def press_physical_key(play, key, code, shift=False):
    """As a keyboard of any layout reports it."""
    session = play.page.context.new_cdp_session(play.page)
    for kind in ("keyDown", "keyUp"):
        event = {"type": kind, "key": key, "code": code, "modifiers": 8 * shift}
        session.send("Input.dispatchKeyEvent", event)


def text_centre(clue):
    return clue.evaluate("""clue => {
        const range = new Range();
        range.selectNodeContents(clue);
        const [text, square] = [range, clue.parentNode].map(each => each.getBoundingClientRect());
        return [text.x + text.width / 2 - square.x, text.y + text.height / 2 - square.y];
    }""")


def test_no_digit_is_given_and_across_clues_stand_above_the_diagonal(kakuro):
    assert kakuro.entries == [None] * 7
    across, down = kakuro.board.locator(".across"), kakuro.board.locator(".down")
    expect(across).to_have_text(["11", "12", "17"])
    expect(down).to_have_text(["3", "21", "16"])
    (x, y), (down_x, down_y) = text_centre(across.first), text_centre(down.first)
    middle = kakuro.cells.first.bounding_box()["width"] / 2
    assert max(y, down_x) < 0.8 * middle < 1.2 * middle < min(x, down_y)
    assert "gradient" in style(kakuro.board.locator(".clued").first, "backgroundImage")
    assert kakuro.key(1).bounding_box()["y"] > kakuro.cells.last.bounding_box()["y"]


def test_the_selected_cells_runs_are_tinted_and_their_clues_turn_yellow(kakuro):
    kakuro.cells.nth(4).click()
    assert kakuro.having("is-tinted") == [2, 3, 4, 6]
    colours = [style(kakuro.cells.nth(cell), "backgroundColor") for cell in (0, 2, 4)]
    assert len(set(colours)) == 3
    clues = kakuro.board.locator(".clue").all()
    yellow = [clue.text_content() for clue in clues if YELLOW in style(clue, "backgroundImage")]
    assert yellow == ["16", "12"]


def test_erase_backspace_delete_and_0_clear_a_digit_or_notes(kakuro):
    for key in ("Backspace", "Delete", "0", None):
        for entry in ("7", "Shift+Digit7"):
            kakuro.press(entry)
            expect(kakuro.cells.first).to_have_text("7")
            kakuro.press(key) if key else kakuro.button("Erase").click()
            expect(kakuro.cells.first).to_have_text("")


def test_arrows_jump_over_clue_cells_and_stop_at_the_last_white_one(page, site):
    chart = make_chart("kakuro", size=9)
    places = chart.grid.layout["places"]
    play = ChartPage(page, chart).open()
    for key, along in (("ArrowRight", 1), ("ArrowDown", 0)):
        ordered = sorted(places, key=lambda place, along=along: (place[1 - along], place[along]))
        start, end = next(
            (one, other)
            for one, other in pairwise(ordered)
            if one[1 - along] == other[1 - along] and other[along] > one[along] + 1
        )
        play.cells.nth(places.index(start)).click()
        play.press(key)
        assert play.selected == places.index(end)
    play.cells.last.click()
    play.press("ArrowRight", "ArrowDown")
    assert play.selected == len(places) - 1


def test_in_notes_mode_a_digit_toggles_a_mark_and_all_nine_fit(kakuro):
    kakuro.press("n", *range(1, 10))
    expect(kakuro.button("Notes")).to_have_attribute("aria-pressed", "true")
    assert kakuro.notes(0) == "123456789"
    cell = kakuro.cells.first.bounding_box()
    for mark in kakuro.cells.first.locator("i").all():
        box = mark.bounding_box()
        assert cell["x"] <= box["x"] <= cell["x"] + cell["width"] - box["width"]
        assert cell["y"] <= box["y"] <= cell["y"] + cell["height"] - box["height"]
    kakuro.key(5).click()
    assert kakuro.notes(0) == "12346789"
    kakuro.button("Notes").click()
    kakuro.press(5)
    assert (kakuro.filled, kakuro.notes(0)) == ({0: 5}, "")


def test_undo_and_redo_step_through_digits_and_notes_alike(kakuro):
    kakuro.press("Shift+Digit1", "Shift+Digit2", 2, "Backspace", "Shift+Digit4")
    shown = []
    for key in "zzzzzyyyyy":
        kakuro.press(key)
        shown.append(kakuro.filled.get(0) or kakuro.notes(0))
    assert shown == ["12", 2, "12", "1", "", "1", "12", 2, "12", "124"]


def test_a_digit_clears_that_note_from_its_two_runs_in_the_same_move(kakuro):
    for cell in (0, 1, 2, 6):
        kakuro.cells.nth(cell).click()
        kakuro.press("Shift+Digit4", "Shift+Digit5")
    kakuro.enter(3, 4)
    assert [kakuro.notes(cell) for cell in (0, 1, 2, 6)] == ["45", "5", "5", "45"]
    kakuro.press("z")
    assert [kakuro.notes(cell) for cell in (0, 1, 2, 6)] == ["45"] * 4
    assert kakuro.filled == {}


def test_keys_mean_what_they_say_on_any_keyboard(kakuro):
    for case, (key, code, shift, digits, notes) in {
        "Shift and a digit on a US layout": ("!", "Digit1", True, {}, "1"),
        "a digit on AZERTY": ("1", "Digit1", True, {0: 1}, ""),
        "a symbol on AZERTY": ("&", "Digit1", False, {}, ""),
        "NumLock on": ("1", "Numpad1", False, {0: 1}, ""),
        "NumLock off": ("End", "Numpad1", False, {}, ""),
        "NumLock off, with Shift": ("Clear", "Numpad5", True, {}, ""),
    }.items():
        press_physical_key(kakuro, key, code, shift)
        assert (kakuro.filled, kakuro.notes(0)) == (digits, notes), case
        kakuro.undo_all()

    # Shortcuts follow the letter on AZERTY, and the key's place in other scripts.
    kakuro.press(1, 2)
    press_physical_key(kakuro, "w", "KeyZ")
    press_physical_key(kakuro, "z", "KeyW")
    assert kakuro.filled == {0: 1}
    press_physical_key(kakuro, "я", "KeyZ")
    assert kakuro.filled == {}


def test_a_fault_is_marked_in_red_and_by_shape_at_once_unless_marks_are_off(kakuro):
    for entries, cells, clues, line in [
        ({3: 2, 2: 2}, [2, 3], [], "12 across needs 8 in 1 cell"),
        ({3: 9, 4: 7}, [3, 4], ["12"], "12 across is 4 over"),
        ({5: 8, 6: 7}, [5, 6], ["17"], "17 across is 2 short"),
    ]:
        for cell, digit in entries.items():
            assert kakuro.having("is-broken") == []
            kakuro.enter(cell, digit)
        assert kakuro.having("is-broken") == cells
        assert kakuro.board.locator(".clue.is-broken").all_text_contents() == clues
        expect(kakuro.line).to_contain_text(line)
        marked = kakuro.cells.nth(cells[0])
        red, green, blue = map(int, re.findall(r"\d+", style(marked, "color")))
        assert red > 2 * max(green, blue)
        assert style(marked, "textDecorationStyle") == "wavy"
        kakuro.undo_all()

    kakuro.enter(0, 9)
    assert kakuro.having("is-broken") == [0]
    kakuro.menu("Settings")
    kakuro.dialog.get_by_label("Error marks").uncheck()
    expect(kakuro.board.locator(".is-broken")).to_have_count(0)


def test_the_line_under_the_keypad_says_what_the_selected_cells_runs_need(kakuro):
    kakuro.enter(2, 1)
    kakuro.enter(0, 2)
    expect(kakuro.line).to_have_text("11 across needs 9 in 1 cell 3 down is complete")
    kakuro.cells.nth(3).click()
    expect(kakuro.line).to_have_text("12 across needs 11 in 2 cells 21 down in 3 cells")
    assert kakuro.line.bounding_box()["y"] > kakuro.key(1).bounding_box()["y"]


def test_check_scores_by_the_rules_alone_and_costs_nothing(kakuro):
    # 3 down is right by the rules, though the solution has it the other way round.
    for cell, digit in {0: 1, 2: 2, 5: 1, 6: 2}.items():
        kakuro.enter(cell, digit)
    kakuro.button("Check").click()
    expect(kakuro.part("panel-content")).to_have_text("1 run right. 1 run broken. 3 cells empty.")
    kakuro.solve()
    kakuro.expect_accepted()


def test_the_shoulders_step_through_the_keypad_notes_included(kakuro):
    kakuro.pad("previous")
    assert style(kakuro.button("Notes"), "outlineStyle") == "solid"
    kakuro.pad("a", "next", "next", "a")
    assert kakuro.notes(0) == "2"
    kakuro.pad("previous", "previous", "previous", "a")
    assert kakuro.notes(0) == ""
