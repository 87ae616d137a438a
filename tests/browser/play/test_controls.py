"""The keys, the controller and the menu that both games share."""

import re

from playwright.sync_api import expect

from tests.browser.play.chart_page import ChartPage


def test_buttons_and_keys_undo_and_redo_and_a_new_move_ends_redo(summandum):
    expect(summandum.button("Undo")).to_be_disabled()
    summandum.press(1, "ArrowRight", 2)
    for undo, redo in [
        ("z", "y"),
        ("Control+z", "Control+y"),
        ("Meta+z", "Meta+Shift+Z"),
        ("Z", "Control+Shift+Z"),
    ]:
        summandum.press(undo)
        assert summandum.filled == {0: 1}, undo
        summandum.press(redo)
        assert summandum.filled == {0: 1, 1: 2}, redo
    for name in ("Undo", "Undo", "Redo"):
        summandum.button(name).click()
    assert summandum.filled == {0: 1}
    summandum.press(3, "y")
    assert summandum.filled == {0: 3}
    expect(summandum.button("Redo")).to_be_disabled()


def test_restart_asks_first_leaves_the_clock_running_and_is_one_move(either):
    word = {"summandum": "Restart", "kakuro": "Reset"}[either.chart.kind]
    either.solve(but_for=2)
    before = either.entries
    either.let_time_pass(61_000)
    either.press("r")
    either.dialog.get_by_role("button", name="Cancel").click()
    assert either.entries == before
    either.menu(word)
    either.dialog.get_by_role("button", name=word).click()
    expect(either.cells.first).to_have_text("")
    assert either.filled == {}
    expect(either.clock).to_have_text(re.compile(r"^1:\d\d$"))
    either.press("z")
    assert either.entries == before


def test_the_browser_keeps_its_shortcuts_and_single_keys_can_be_switched_off(kakuro):
    cancelled = kakuro.page.evaluate("""() => [
        {key: "r", ctrlKey: true}, {key: "r", metaKey: true}, {key: "1", ctrlKey: true},
        {key: "p", ctrlKey: true}, {key: "ArrowLeft", altKey: true}, {key: "z", ctrlKey: true},
    ].map(key => !document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", {...key, bubbles: true, cancelable: true})))""")
    assert cancelled == [False] * 5 + [True]
    expect(kakuro.dialog).to_have_count(0)

    kakuro.menu("Settings")
    kakuro.dialog.get_by_label("Single-key shortcuts").uncheck()
    kakuro.press("Escape")
    kakuro.cells.first.click()
    kakuro.press("n", "p", 5, "z", "r", "h")
    assert kakuro.filled == {0: 5}
    expect(kakuro.dialog).to_have_count(0)
    kakuro.press("Control+z")
    assert kakuro.filled == {}


def test_escape_closes_the_open_dialog_and_then_returns_to_the_atlas(summandum, site):
    summandum.button("Chart menu").click()
    summandum.press(1, "Escape")
    expect(summandum.dialog).to_have_count(0)
    assert summandum.filled == {}
    summandum.press("Escape")
    expect(summandum.page).to_have_url(f"{site.url}/")


def test_a_held_key_undoes_again_and_again_but_switches_once(kakuro):
    kakuro.press(1, 2)
    for key in "znk":
        for _ in range(2):
            kakuro.page.keyboard.down(key)
        kakuro.page.keyboard.up(key)
    assert kakuro.filled == {}
    expect(kakuro.key("notes")).to_have_attribute("aria-pressed", "true")
    expect(kakuro.button("Keep")).to_be_visible()


def test_keys_lead_back_from_the_tools_and_from_a_solved_board_to_its_result(kakuro):
    for key in ("Escape", 2):
        kakuro.press("t", key)
        expect(kakuro.cells.first).to_be_focused()
    kakuro.press("p", "Escape")
    expect(kakuro.part("pan")).to_have_attribute("aria-pressed", "false")
    kakuro.solve()
    kakuro.expect_accepted()
    kakuro.press("Escape")
    kakuro.cells.first.press("Enter")
    expect(kakuro.button("Claim")).to_be_focused()


def test_the_controller_erases_undoes_opens_settings_and_goes_back(kakuro, site):
    kakuro.press(2)
    kakuro.pad("x")
    assert kakuro.filled == {}
    kakuro.pad("y")
    assert kakuro.filled == {0: 2}
    kakuro.pad("start")
    expect(kakuro.dialog).to_contain_text("Settings")
    kakuro.pad("x", "b")
    expect(kakuro.dialog).to_have_count(0)
    assert kakuro.filled == {0: 2}
    kakuro.pad("b")
    expect(kakuro.page).to_have_url(f"{site.url}/")


def test_whole_chart_is_read_only_and_fits_the_screen(new_page, large_kakuro_chart):
    page = new_page(viewport={"width": 320, "height": 568})
    play = ChartPage(page, large_kakuro_chart).open()
    play.press(7)
    play.menu("Whole chart")
    overview = play.dialog.get_by_role("grid")
    expect(overview).to_be_in_viewport(ratio=1)
    assert overview.bounding_box()["width"] > 270
    overview.locator(".cell").nth(1).click()
    play.press(3)
    assert "".join(overview.locator(".cell").all_text_contents()) == "7"
    assert (play.filled, play.selected) == ({0: 7}, 0)


def test_how_to_play_and_back_keep_the_board_and_the_first_solve(kakuro):
    kakuro.solve(but_for=1)
    kakuro.menu("How to play")
    expect(kakuro.page).to_have_url(re.compile("/help/kakuro/"))
    kakuro.page.go_back()
    assert kakuro.wait().entries == [*kakuro.chart.solution[:-1], None]
    kakuro.solve()
    kakuro.expect_accepted()
