"""Playing without sight, colour or motion."""

import re

from playwright.sync_api import expect

from tests.browser.axe import assert_accessible
from tests.browser.play.chart_page import ChartPage, style
from tests.browser.site.steps import assert_same_load, mark_load
from tests.factories import PASSWORD


def test_a_kakuro_cell_names_itself_and_faults_and_the_finish_are_announced(kakuro):
    cell, place = kakuro.cells.nth(4), "Row 3, column 4. 12 across in 3, 16 down in 2"
    expect(cell).to_have_accessible_name(f"empty. {place}")
    cell.click()
    kakuro.press("Shift+Digit7", "Shift+Digit9")
    expect(cell).to_have_accessible_name(f"notes 7 9. {place}")
    kakuro.press(7)
    expect(cell).to_have_accessible_name(f"7. {place}")

    kakuro.undo_all()
    kakuro.page.evaluate("listen()")
    for cell, digit in [(2, 2), (3, 2), (4, 9)]:
        kakuro.enter(cell, digit)
    assert kakuro.page.evaluate("heard") == [
        "2 is repeated in the run of 12 across.",
        "The run of 12 across adds up to 13.",
    ]
    expect(kakuro.cells.nth(2)).to_have_accessible_name(re.compile("2 is repeated"))
    kakuro.solve()
    assert kakuro.page.evaluate("heard")[-1].startswith("Solved in 0:")


def test_a_header_names_itself_and_the_whole_page_works_by_keyboard_alone(summandum):
    summandum.press("Tab", "Tab", "Tab", "Enter")
    assert summandum.filled == {4: 1}
    summandum.press("Enter", "Shift+Tab", "Shift+Tab", "Shift+Tab", "ArrowRight")
    summandum.pad("next", "next")
    expect(summandum.key(1)).to_have_attribute("aria-pressed", "true")
    assert summandum.filled == {}
    summandum.press("Enter")
    assert summandum.filled == {1: 1}
    summandum.press("ArrowDown", 0)
    expect(summandum.cells.nth(4)).to_have_accessible_name(
        "0. Header of row 1. Makes 4 with column 3. Makes 2 with column 4."
    )

    summandum.press("Shift+Tab", "Shift+Tab", "Enter", "Enter")
    expect(summandum.dialog.get_by_role("grid", name="Whole chart")).to_be_visible()
    summandum.press("Escape")
    expect(summandum.button("Chart menu")).to_be_focused()
    summandum.press("Tab")
    expect(summandum.cells.first).to_be_focused()

    summandum.solve()
    expect(summandum.button("Claim")).to_be_focused()
    summandum.press("Enter")
    expect(summandum.page.locator("#signup-name")).to_be_focused()
    summandum.press(*"Zr1", "Tab", *PASSWORD, "Enter")
    expect(summandum.verdict).to_contain_text("Zr1")
    expect(summandum.part("next")).to_be_focused()


def test_axe_finds_nothing_on_a_board_in_play(either):
    either.solve(but_for=3)
    either.enter(2, 2)
    either.enter(0, 3)
    either.press("c" if either.chart.kind == "kakuro" else "h")
    if either.chart.kind == "summandum":
        either.button("Take a hint").click()
    expect(either.panel).to_be_visible()
    assert_accessible(either.page)


def test_axe_finds_nothing_in_the_charts_dialogs(kakuro):
    kakuro.button("Chart menu").click()
    assert_accessible(kakuro.page)
    kakuro.button("Whole chart").click()
    expect(kakuro.dialog.get_by_role("grid")).to_be_visible()
    assert_accessible(kakuro.page)
    kakuro.press("Escape", "h")
    expect(kakuro.dialog).to_contain_text("Take a hint?")
    assert_accessible(kakuro.page)
    kakuro.press("Escape")
    kakuro.solve()
    kakuro.expect_accepted()
    assert_accessible(kakuro.page)
    kakuro.button("Claim").click()
    expect(kakuro.dialog.get_by_role("form", name="Sign up")).to_be_visible()
    assert_accessible(kakuro.page)


def test_in_forced_colours_blocks_and_the_selection_still_show(new_page, kakuro_chart):
    play = ChartPage(new_page(forced_colors="active"), kakuro_chart).open()
    assert style(play.board, "backgroundColor") == "rgb(0, 0, 0)"
    assert style(play.cells.last, "backgroundColor") == "rgb(255, 255, 255)"
    assert style(play.cells.first, "outlineStyle") == "solid"


def test_a_chart_prints_black_on_white_from_the_dark_theme(new_page, kakuro_chart):
    play = ChartPage(new_page(color_scheme="dark"), kakuro_chart).open()
    play.enter(6, 9)
    play.page.emulate_media(media="print")
    assert style(play.board, "printColorAdjust") == "exact"
    assert style(play.board, "backgroundColor") == style(play.cells.last, "color") == "rgb(0, 0, 0)"
    assert style(play.cells.last, "backgroundColor") == "rgb(255, 255, 255)"
    assert style(play.cells.last, "outlineWidth") == "0px"
    assert style(play.board.locator(".is-lit").first, "color") == "rgb(255, 255, 255)"
    expect(play.key(1)).to_be_hidden()


def test_with_reduced_motion_the_finish_is_still(new_page, summandum_chart):
    play = ChartPage(new_page(reduced_motion="reduce"), summandum_chart).open()
    play.solve()
    play.expect_accepted()
    # In one script, since an element that the finish replaces in between would have no style.
    animations = """[...document.querySelectorAll(".chart *")]
        .map((each) => getComputedStyle(each).animationName)"""
    assert set(play.page.evaluate(animations)) == {"none"}


def test_a_chart_opens_with_no_layout_shift_and_no_module_waits_for_another(either):
    shifts, unannounced = either.page.evaluate("""() => {
        const observer = new PerformanceObserver(() => {});
        observer.observe({ type: "layout-shift", buffered: true });
        const linked = [...document.querySelectorAll("link, script")].map((e) => e.href ?? e.src);
        const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
        // Play does not wait for what readies the site for offline.
        const needed = loaded.filter((name) => name.endsWith(".js") && !name.includes("/offline/"));
        return [
            observer.takeRecords().map(({ value }) => value),
            needed.filter((name) => !linked.includes(name)),
        ];
    }""")
    assert (shifts, unannounced) == ([], [])


def test_a_chart_opens_without_htmx_and_its_first_link_keeps_the_page_load(kakuro):
    assert not kakuro.page.evaluate("'htmx' in window")
    kakuro.page.route("**/htmx*", lambda route: route.abort(), times=1)
    mark_load(kakuro.page)
    kakuro.part("exit").dispatch_event("click")
    expect(kakuro.toasts).to_contain_text("The site cannot be reached.")
    kakuro.part("exit").dispatch_event("click")
    expect(kakuro.board).to_have_count(0)
    assert_same_load(kakuro.page)
