"""Fitting, zooming and panning."""

import json

import pytest
from playwright.sync_api import expect

from game.grid import Grade
from game.kakuro.grid import KakuroGrid
from game.kinds import write_grid
from tests.browser.narrow import SMALL_PHONE
from tests.browser.play.chart_page import ChartPage, style
from tests.chromium import PHONE
from tests.factories import make_chart
from tests.game.kakuro.samples import NEEDS_TRIALS_WITHIN_TRIALS, published_charts
from tests.published import needs_published

SCREENS = {
    "a small phone": (320, 568),
    "a phone": (390, 750),
    "a phone on its side": (740, 340),
    "a laptop at 200% zoom": (683, 330),
    "a laptop": (1366, 660),
}
BOARD_IS_CLEAR_OF = """(selector) => {
    const [board, other] = [".viewport .board", selector].map(
        (each) => document.querySelector(each).getBoundingClientRect());
    return board.top >= 0 && (board.bottom <= other.top + 1 || board.right <= other.left);
}"""


def resize(play, width, height):
    play.page.set_viewport_size({"width": width, "height": height})
    play.page.wait_for_function(
        "([w, h]) => innerWidth === w && innerHeight === h", arg=[width, height]
    )
    # The board is refitted in the frame that follows.
    play.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")


def scroll_of(play):
    return play.part("viewport").evaluate("view => [view.scrollLeft, view.scrollTop]")


def square_size(play):
    return play.cells.first.bounding_box()["width"]


def test_notes_is_never_alone_on_a_row(new_page):
    play = ChartPage(new_page(**SMALL_PHONE), make_chart("summandum", 6)).open()
    for width, height in SCREENS.values():
        resize(play, width, height)
        assert play.key("erase").bounding_box()["y"] == play.key("notes").bounding_box()["y"]


@pytest.mark.parametrize(("kind", "size"), [("summandum", 6), ("kakuro", 7)])
def test_board_and_keypad_share_any_screen_with_targets_of_44_px(new_page, kind, size):
    play = ChartPage(new_page(**SMALL_PHONE), make_chart(kind, size)).open()
    for name, (width, height) in SCREENS.items():
        resize(play, width, height)
        boxes = play.page.locator(".chart :is(.cell, button, a):visible").evaluate_all(
            "all => all.map(each => each.getBoundingClientRect().toJSON())"
        )
        assert len(boxes) > 25
        for box in boxes:
            assert min(box["width"], box["height"]) >= 44, name
            assert 0 <= box["left"] < box["right"] <= width, name
            assert 0 <= box["top"] < box["bottom"] <= height, name
        expect(play.board).to_be_in_viewport(ratio=1)
        assert play.page.locator("h1").evaluate("h1 => h1.scrollWidth <= h1.clientWidth"), name

    play.solve()
    play.expect_accepted()
    for width, height in SCREENS.values():
        resize(play, width, height)
        for part in ("time", "verdict", "claim", "next"):
            expect(play.part(part)).to_be_in_viewport(ratio=1)
        play.page.wait_for_function(BOARD_IS_CLEAR_OF, arg=".finish")


def test_a_long_trial_hint_leaves_its_cell_and_button_in_view(new_page):
    grid = NEEDS_TRIALS_WITHIN_TRIALS
    chart = make_chart("kakuro", text=write_grid(grid))
    steps = list(grid.explain([None] * len(chart.solution)))
    longest = max(steps, key=lambda step: len(step.facts))
    play = ChartPage(new_page(**SMALL_PHONE), chart).open()
    for step in steps[: steps.index(longest)]:
        play.enter(step.cell, step.value)
    play.button("Hint").tap()
    play.button("Take a hint").tap()
    text = play.part("panel-content")
    expect(text).to_contain_text("Suppose")
    skips = 0
    while play.panel.locator(".skip-ahead").is_enabled():
        play.panel.locator(".skip-ahead").tap()
        skips += 1
    assert 1 < skips < len(longest.facts) / 2
    enter = play.button(f"Enter {longest.value}")
    for width, height in (SCREENS["a phone on its side"], SCREENS["a small phone"]):
        resize(play, width, height)
        for shown in (text, enter, play.button("Undo"), play.cells.nth(longest.cell)):
            expect(shown).to_be_in_viewport(ratio=1)
    enter.tap()
    expect(play.cells.nth(longest.cell)).to_have_text(str(longest.value))
    expect(play.key(1)).to_be_visible()
    assert len(play.filled) == steps.index(longest) + 1


@needs_published
def test_a_31_by_46_chart_is_played_to_the_finish_on_a_phone(new_page):
    grid = max((grid for _, grid, _ in published_charts()), key=lambda one: one.rules.cell_count)
    play = ChartPage(new_page(**PHONE), make_chart("kakuro", text=write_grid(grid))).open()
    play.solve(but_for=1)
    play.cells.last.tap()
    assert square_size(play) == 44
    play.key(play.chart.solution[-1]).tap()
    play.expect_accepted()


def test_a_large_chart_keeps_full_size_cells_and_the_selected_one_in_view(
    new_page, large_kakuro_chart
):
    play = ChartPage(new_page(**SMALL_PHONE), large_kakuro_chart).open()
    assert square_size(play) == 44
    play.press(5)
    for key in ["ArrowDown", "ArrowRight"] * 12:
        play.press(key)
        expect(play.cells.nth(play.selected)).to_be_in_viewport(ratio=1)
    assert min(scroll_of(play)) > 100
    play.press("z")
    expect(play.cells.first).to_be_in_viewport(ratio=1)


def test_the_edges_of_a_large_summandum_stay_in_view(new_page, large_summandum_chart):
    play = ChartPage(new_page(**SMALL_PHONE), large_summandum_chart).open()
    play.press(*["ArrowRight"] * 12, "p", *["ArrowDown"] * 6)
    assert min(scroll_of(play)) > 100
    expect(play.cells.nth(12)).to_be_in_viewport(ratio=1)
    expect(play.cells.last).to_be_in_viewport(ratio=1)

    # A hint brings the clue that it rests on into view.
    play.button("Hint").tap()
    play.button("Take a hint").tap()
    for shown in (".clue.is-involved", ".cell.is-involved"):
        expect(play.board.locator(shown).first).to_be_in_viewport(ratio=1)
    expect(play.key(1)).to_be_hidden()
    play.board.locator(".cell.is-involved").first.tap()
    expect(play.key(1)).to_be_visible()


def test_in_pan_mode_dragging_and_arrows_move_the_chart_and_nothing_is_entered(
    new_page, large_kakuro_chart
):
    page = new_page(viewport={"width": 400, "height": 600}, has_touch=True)
    play = ChartPage(page, large_kakuro_chart).open()
    play.press("p")
    expect(play.button("Pan")).to_have_attribute("aria-pressed", "true")
    left, top = scroll_of(play)
    page.mouse.move(300, 300)
    page.mouse.down()
    page.mouse.move(200, 250)
    page.mouse.up()
    assert scroll_of(play) == [left + 100, top + 50]
    play.press("ArrowDown", "ArrowLeft", 5)
    page.mouse.click(200, 200)
    play.key(4).click()
    assert scroll_of(play) == [left + 12, top + 138]
    assert (play.filled, play.selected) == ({}, 0)
    play.button("Pan").click()
    play.press(5)
    assert play.filled == {0: 5}


def test_buttons_keys_and_the_wheel_zoom(page, large_kakuro_chart):
    play = ChartPage(page, large_kakuro_chart).open()
    sizes = [square_size(play)]
    expect(play.button("Larger")).to_be_hidden()
    for zoom_in in (
        lambda: play.menu("Zoom in"),
        play.button("Larger").click,
        lambda: play.press("+"),
    ):
        zoom_in()
        sizes.append(square_size(play))
    play.board.dispatch_event("wheel", {"ctrlKey": True, "deltaY": -100, "bubbles": True})
    sizes.append(square_size(play))
    assert sizes == sorted(set(sizes))
    for _ in range(6):
        play.button("Smaller").click()
    expect(play.board).to_be_in_viewport(ratio=1)


def test_a_pinch_zooms_and_enters_nothing(new_page, summandum_chart):
    play = ChartPage(new_page(**PHONE), summandum_chart).open()
    play.key(1).tap()
    before, box = square_size(play), play.cells.nth(1).bounding_box()
    x, y = box["x"] + before / 2, box["y"] + before / 2
    play.touch(*([(x - spread, y), (x + before + spread, y)] for spread in (0, 10, 20)))
    expect(play.cells.first).not_to_have_css("width", f"{before:.0f}px")
    assert square_size(play) > before
    assert play.filled == {}


def test_a_finger_drags_a_large_chart_without_selecting(new_page, large_kakuro_chart):
    play = ChartPage(new_page(**PHONE), large_kakuro_chart).open()
    play.touch(*([(x, 300)] for x in range(350, 50, -50)))
    expect(play.part("viewport")).not_to_have_js_property("scrollLeft", 0)
    assert play.selected == 0


def test_two_quick_taps_enter_two_digits_and_do_not_zoom(new_page, kakuro_chart):
    play = ChartPage(new_page(**PHONE), kakuro_chart).open()
    play.button("Notes").tap()
    for digit in (1, 2, 2):
        play.key(digit).tap()
    assert play.notes(0) == "1"
    assert play.page.evaluate("visualViewport.scale") == 1
    assert style(play.page.locator("body"), "touchAction") == "manipulation"
    assert style(play.part("viewport"), "touchAction") == "pan-x pan-y"


def test_on_a_desktop_hints_and_tools_stand_beside_the_board_and_leave_its_size(kakuro):
    before = kakuro.board.bounding_box()
    kakuro.ask_for_hint()
    expect(kakuro.panel).to_be_in_viewport(ratio=1)
    assert kakuro.board.bounding_box() == before
    for beside in (kakuro.panel, kakuro.button("Undo")):
        assert beside.bounding_box()["x"] > before["x"] + before["width"]
    expect(kakuro.key(1)).to_be_visible()


def test_a_large_board_is_drawn_wherever_it_is_in_view_and_a_move_restyles_little(
    browser, new_page
):
    grid = KakuroGrid.generate(20, Grade.EASY, 1)
    play = ChartPage(new_page(**PHONE), make_chart("kakuro", text=write_grid(grid))).open()
    is_drawn = """(cell) => {
        const { x, y } = cell.getBoundingClientRect();
        return cell.contains(document.elementFromPoint(x + 5, y + 5));
    }"""
    play.press("s", "Shift+Digit1")
    resize(play, 390, 800)
    expect(play.board).not_to_have_css("clip-path", "none")
    browser.start_tracing(page=play.page, categories=["devtools.timeline"])
    for key in ["ArrowDown", "Shift+Digit2", "ArrowRight", "3"] * 6:
        play.press(key)
        assert play.cells.nth(play.selected).evaluate(is_drawn)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    restyled = [event.get("args", {}).get("elementCount", 0) for event in events]
    assert 0 < max(restyled) < 100

    # The last row comes out from under Pan and zoom.
    play.part("viewport").evaluate("view => view.scrollTo(9999, 9999)")
    play.page.wait_for_function(is_drawn, arg=play.cells.last.element_handle())
    assert play.cells.last.bounding_box()["y"] + 44 <= play.part("zoom").bounding_box()["y"]
