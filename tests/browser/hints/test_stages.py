"""A hint's stages, as they are drawn and stepped through."""

import pytest
from playwright.sync_api import expect

from charts.hints.stages import describe_step
from game.grid import Grade
from game.kakuro.grid import KakuroGrid
from game.kinds import write_grid
from game.summandum.grid import SummandumGrid
from tests.browser.axe import assert_accessible
from tests.browser.play.chart_page import ChartPage
from tests.factories import make_chart

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
WALK = """(count) => Array.from({ length: count }, (_, index) => {
    if (index) document.querySelector("[data-part=next-stage]").click();
    const view = document.querySelector(".viewport").getBoundingClientRect();
    const cells = [...document.querySelectorAll(".viewport .cell")];
    const read = (selector, what = (each) => each.dataset.text) => cells.map((cell) =>
        [...cell.querySelectorAll(selector)].map(what));
    return {
        text: document.querySelector(".stage.is-shown p").textContent.replaceAll("\\u00a0", " "),
        spoken: document.querySelector(".stages [aria-live=polite]").textContent,
        colours: read(".band", (band) => band.dataset.colour),
        marks: [...document.querySelectorAll(".board .mark")].map((mark) => mark.dataset.text),
        letters: read(".letter"), left: read("span.candidate"), struck: read("s.candidate"),
        supposed: read(".supposed"), answer: read(".number:not(.supposed)"),
        magnified: [...document.querySelectorAll(".is-shown .magnified s")].map(
            (struck) => +struck.dataset.text),
        shaded: read(".is-shaded"),
        inView: cells.map((cell) => cell.getBoundingClientRect()).map((box) =>
            box.left > view.left - 1 && box.right < view.right + 1
            && box.top > view.top - 1 && box.bottom < view.bottom + 1),
    };
})"""


def open_hint(page, grid, idea):
    steps = list(grid.explain([None] * grid.rules.cell_count))
    step = next(step for step in steps if step.idea == idea)
    play = ChartPage(page, make_chart(grid.kind, text=write_grid(grid))).open()
    page.evaluate("enterNumbers", [[each.cell, each.value] for each in steps[: steps.index(step)]])
    play.take_hint()
    return play, describe_step(grid, step)


def by_cell(lists):
    return {cell: items for cell, items in enumerate(lists) if items}


@pytest.mark.parametrize(
    ("game", "size", "grade", "idea"),
    [(KakuroGrid, 15, Grade.EXPERT, "region_sum"), (SummandumGrid, 8, Grade.HARD, "chain_place")],
)
def test_every_stage_is_drawn_in_view_and_only_the_last_has_the_number(
    new_page, game, size, grade, idea
):
    grids = (game.generate(size, grade, seed) for seed in range(1, 50))
    grid = next(
        grid
        for grid in grids
        if idea in {step.idea for step in grid.explain([None] * grid.rules.cell_count)}
    )
    play, hint = open_hint(new_page(**PHONE), grid, idea)
    groups, stages = grid.rules.groups, hint["stages"]
    for stage, seen in zip(stages, play.page.evaluate(WALK, len(stages)), strict=True):
        assert seen["text"] == stage["text"]
        assert seen["spoken"].startswith(stage["spoken"])
        marked = [(groups[each["group"]], each) for each in stage.get("groups", [])]
        colours = [
            [each["colour"] for group, each in marked if cell in group.cells]
            for cell in range(grid.rules.cell_count)
        ]
        assert seen["colours"] == colours
        assert sorted(seen["marks"]) == sorted(e["mark"] for g, e in marked if g.total is not None)
        for named in stage.get("cells", []):
            assert seen["letters"][named["cell"]] == [named["mark"]]
            assert seen["inView"][named["cell"]]
        for part in ("left", "struck"):
            noted = {e["cell"]: list(map(str, e[part])) for e in stage.get("candidates", [])}
            assert by_cell(seen[part]) == {cell: each for cell, each in noted.items() if each}
        named = {each["cell"] for each in stage.get("cells", [])}
        struck = [n for e in stage.get("candidates", []) if e["cell"] in named for n in e["struck"]]
        assert seen["magnified"] == struck
        assert set(by_cell(seen["supposed"])) == {e["cell"] for e in stage.get("supposed", [])}
        assert set(by_cell(seen["shaded"])) == set(stage.get("shaded", []))
        answer = {hint["cell"]: [str(hint["value"])]} if stage is stages[-1] else {}
        assert by_cell(seen["answer"]) == answer
    play.button("Back").click()
    assert_accessible(play.page)


def test_keys_and_a_controller_step_through_and_leave_at_any_point(page):
    play, hint = open_hint(page, KakuroGrid.generate(6, Grade.EASY, 1), "crossing_sets")
    count, place = len(hint["stages"]), play.panel.locator(".stage-title span")
    for act, name, stage in [
        (play.press, "h", 2), (play.press, "Shift+H", 1), (play.press, "End", count),
        (play.press, "Home", 1), (play.pad, "next", 2), (play.pad, "right trigger", 3),
        (play.pad, "previous", 2), (play.pad, "left trigger", count), (play.pad, "next", count),
    ]:  # fmt: skip
        act(name)
        expect(place).to_have_text(f"{stage} of {count}")
    before = play.filled
    play.pad("b")
    expect(play.board.locator(".staged, [data-colour]")).to_have_count(0)
    assert play.filled == before

    play.press("h")
    expect(place).to_have_text(f"1 of {count}")
    play.button("Next").click()
    play.panel.get_by_role("link", name="Learn this idea").click()
    expect(page.locator("h1")).to_have_text("Crossing sets")
    play.part("exit").click()
    play.wait().press("h")
    expect(place).to_have_text(f"1 of {count}")
    play.cells.nth(hint["cell"]).click()
    play.press(hint["value"])
    expect(play.panel).to_be_hidden()
    expect(play.board.locator(".staged")).to_have_count(0)
    assert play.filled == before | {hint["cell"]: hint["value"]}


def test_a_hint_whose_styles_do_not_come_costs_nothing(page):
    play = ChartPage(page, make_chart("kakuro")).open()
    page.route("**/stages.css", lambda route: route.abort(), times=1)
    play.ask_for_hint()
    expect(play.toasts).to_contain_text("That needs a connection")
    assert not play.attempt.assisted
    play.ask_for_hint()
    expect(play.panel.locator(".stages")).to_have_css("display", "grid")
