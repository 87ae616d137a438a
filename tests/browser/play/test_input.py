"""Keys and controllers that mislead, and moves that must lose nothing."""

import pytest
from playwright.sync_api import expect

SEND_KEY = """(init) => document.activeElement.dispatchEvent(
    new KeyboardEvent("keydown", {...init, bubbles: true, cancelable: true}))"""


def test_enter_confirms_a_typed_number_and_still_applies_a_chosen_one(summandum):
    summandum.key(1).click()
    summandum.press(3, "Enter", "Space")
    assert summandum.filled == {0: 3}
    summandum.press("ArrowRight", "Enter")
    assert summandum.filled == {0: 3, 1: 3}
    summandum.press("Enter")
    assert summandum.filled == {0: 3}


def test_a_hint_is_entered_in_pan_mode(kakuro):
    kakuro.press("h")
    kakuro.button("Take a hint").click()
    expect(kakuro.panel).to_be_visible()
    kakuro.press("p")
    expect(kakuro.button("Pan")).to_have_attribute("aria-pressed", "true")
    kakuro.follow_hint()
    expect(kakuro.button("Pan")).to_be_hidden()
    ((cell, entry),) = kakuro.filled.items()
    assert entry == kakuro.chart.solution[cell]


def test_a_note_spares_the_digit_of_a_filled_cell(kakuro):
    kakuro.press(2, "Shift+Digit5", "n", 6)
    assert (kakuro.filled, kakuro.notes(0)) == ({0: 2}, "")
    expect(kakuro.toasts).to_have_text("A filled cell takes no notes. Erase it first.")


def test_shift_with_the_number_pad_writes_a_note_on_every_system(kakuro):
    for event in [
        {"key": "1", "code": "Numpad1", "shiftKey": True},  # macOS
        {"key": "ArrowDown", "code": "Numpad2", "shiftKey": True, "modifierNumLock": True},  # Linux
        {"key": "Clear", "code": "Numpad5", "modifierNumLock": True},  # Windows
        {"key": "ArrowRight", "code": "Numpad6", "modifierNumLock": True},
    ]:
        kakuro.page.evaluate(SEND_KEY, event)
    assert (kakuro.notes(0), kakuro.selected) == ("1256", 0)

    kakuro.page.evaluate(SEND_KEY, {"key": "ArrowRight", "code": "Numpad6", "shiftKey": True})
    assert (kakuro.notes(0), kakuro.notes(1), kakuro.selected) == ("1256", "", 1)


def test_a_key_that_is_missing_dead_or_composing_enters_nothing(kakuro):
    kakuro.page.evaluate(
        "document.activeElement.dispatchEvent(new Event('keydown', {bubbles: true}))"
    )
    for event in [
        {"code": "Digit1", "shiftKey": True},
        {"key": "Dead", "code": "Digit6", "shiftKey": True},
        {"key": "Process", "code": "Digit2", "shiftKey": True},
        {"key": "Process", "code": "Numpad2", "modifierNumLock": True},
        {"key": "3", "code": "Digit3", "isComposing": True},
    ]:
        kakuro.page.evaluate(SEND_KEY, event)
    expect(kakuro.button("Undo")).to_be_disabled()


@pytest.fixture
def noted(kakuro):
    """Cell 0 has the notes 2 and 5, and cell 1, in the same run, 5 and 9. Cell 0 is selected."""
    kakuro.press("n", "ArrowRight", 5, 9, "ArrowLeft", 2, 5, "n")
    return kakuro


def test_erasing_or_replacing_a_digit_brings_back_the_notes_that_it_took(noted):
    noted.press(5)
    assert noted.notes(1) == "9"
    noted.press(9)
    assert noted.notes(1) == "5"
    noted.reload().press("Backspace")
    assert (noted.notes(0), noted.notes(1)) == ("25", "59")
    noted.press("z")
    assert (noted.filled, noted.notes(1)) == ({0: 9}, "5")
    noted.press("Backspace", "Backspace")
    assert (noted.notes(0), noted.notes(1)) == ("", "59")


def test_a_note_stays_away_while_another_digit_rules_it_out_and_after_a_reset(noted):
    noted.press(5)
    noted.enter(3, 5)
    noted.cells.first.click()
    noted.press("Backspace")
    assert noted.notes(1) == "9"
    noted.cells.nth(3).click()
    noted.press("Backspace")
    assert noted.notes(1) == "59"

    noted.press(5, "r")
    noted.dialog.get_by_role("button", name="Reset").click()
    expect(noted.cells.nth(3)).to_have_text("")
    noted.press(5, "Backspace")
    assert noted.notes(1) == ""


def test_only_a_standard_controller_repeats_a_direction(summandum):
    def hold(mapping, *axes):
        for _ in range(3):
            summandum.page.evaluate("setPad", {"mapping": mapping, "axes": axes})
            summandum.page.evaluate("moveClocks", [500, 500])

    hold("", 0.7, 1)
    assert summandum.selected == 0
    hold("", 0, 1)
    hold("", 0.7, 1)
    assert summandum.selected == 1
    hold("standard", 0, 0)
    hold("standard", 1, 0)
    assert summandum.selected == 3
