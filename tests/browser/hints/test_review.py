"""The review of a solve, from the finish."""

import re

import pytest
from playwright.sync_api import expect

from game.hints import find_hint
from tests.browser.axe import assert_accessible
from tests.browser.play.chart_page import ChartPage
from tests.factories import make_chart


@pytest.mark.parametrize("kind", ["kakuro", "summandum"])
def test_a_finish_leads_to_its_wrong_entry_and_its_stalls_and_on_to_a_drill(page, kind):
    chart = make_chart(kind)
    page.set_viewport_size({"width": 360, "height": 640})
    play, (first, second, *rest) = ChartPage(page, chart).open(), chart.solution
    wrong = 1 if second != 1 else 2
    play.enter(0, first)
    play.enter(1, wrong)
    play.let_time_pass(30_000)
    if kind == "summandum":
        play.reload()
    play.enter(1, second)
    page.evaluate("enterNumbers", list(enumerate(rest, 2)))
    play.dialog.get_by_role("link", name="Review your solve").click()

    cells, stage = page.locator(".solve-review .cell"), page.locator(".stage.is-shown")
    moments = page.get_by_role("group", name="Moments of your solve").get_by_role("button")
    expect(stage).to_contain_text(f"You entered {wrong} at the mark")
    expect(cells.nth(1)).to_have_text(str(wrong))
    for shown in (moments.last, cells.nth(1), page.get_by_role("link", name="Drill this idea")):
        expect(shown).to_be_in_viewport(ratio=1)
    assert_accessible(page)

    step = find_hint(chart.grid, chart.solution, [first] + [None] * (len(rest) + 1))
    page.get_by_role("button", name="Next", exact=True).press("End")
    expect(cells.nth(1)).to_have_text("")
    expect(cells.nth(step.cell).locator(".number")).to_have_attribute("data-text", str(step.value))
    page.get_by_role("button", name="Next moment").click()
    expect(moments.nth(1)).to_have_attribute("aria-pressed", "true")
    expect(moments.nth(1)).to_contain_text(re.compile(r"0:[3-5]\d stall"))
    expect(stage).to_contain_text("1 entry was wrong by then")
    expect(page.locator(".solve-review .cell.is-broken")).to_have_text(str(wrong))

    drill = page.get_by_role("link", name="Drill this idea")
    expect(drill).to_have_attribute(
        "href", re.compile(rf"^/learn/{kind}/{step.idea}/drill/\?next=")
    )
    assert page.request.get(drill.get_attribute("href")).ok


def test_a_flawless_solve_is_told_so_and_leads_on(page):
    play = ChartPage(page, make_chart()).open()
    play.solve()
    play.dialog.get_by_role("link", name="Review your solve").click()
    expect(page.get_by_text("no wrong entry and no stall")).to_be_visible()
    assert_accessible(page)
    page.get_by_role("link", name="Choose the next chart").click()
    expect(page).to_have_url("/")
