"""Fitting, zooming and panning."""

import pytest
from playwright.sync_api import expect

from tests.browser.play.chart_page import ChartPage, style
from tests.chromium import PHONE
from tests.factories import make_chart

SMALL_PHONE = PHONE | {"viewport": {"width": 320, "height": 568}}


def scroll_of(play):
    return play.part("viewport").evaluate("view => [view.scrollLeft, view.scrollTop]")


def square_size(play):
    return play.cells.first.bounding_box()["width"]


def touch(play, *gesture):
    """Each step of a gesture is a list of fingers."""
    session = play.page.context.new_cdp_session(play.page)
    for index, fingers in enumerate([*gesture, []]):
        kind = "touchMove" if index else "touchStart"
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(fingers)]
        event = {"type": kind if fingers else "touchEnd", "touchPoints": points}
        session.send("Input.dispatchTouchEvent", event)


@pytest.mark.parametrize(("kind", "size"), [("summandum", 6), ("kakuro", 7)])
def test_board_and_keypad_share_a_320_px_screen_with_targets_of_44_px(new_page, kind, size):
    play = ChartPage(new_page(**SMALL_PHONE), make_chart(kind, size)).open()
    boxes = play.page.locator(".chart :is(.cell, button, a):visible").evaluate_all(
        "all => all.map(each => each.getBoundingClientRect().toJSON())"
    )
    assert len(boxes) > 25
    for box in boxes:
        assert min(box["width"], box["height"]) >= 44
        assert 0 <= box["left"] < box["right"] <= 320
        assert 0 <= box["top"] < box["bottom"] <= 568
    expect(play.board).to_be_in_viewport(ratio=1)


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


def test_in_pan_mode_dragging_and_arrows_move_the_chart_and_nothing_is_entered(
    new_page, large_kakuro_chart
):
    page = new_page(viewport={"width": 400, "height": 600})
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
    for zoom_in in (play.button("Larger").click, lambda: play.press("+")):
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
    touch(play, *([(x - spread, y), (x + before + spread, y)] for spread in (0, 10, 20)))
    expect(play.cells.first).not_to_have_css("width", f"{before:.0f}px")
    assert square_size(play) > before
    assert play.filled == {}


def test_a_finger_drags_a_large_chart_without_selecting(new_page, large_kakuro_chart):
    play = ChartPage(new_page(**PHONE), large_kakuro_chart).open()
    touch(play, *([(x, 300)] for x in range(350, 50, -50)))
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
