"""With no network, a hint says only what is true of the board on screen."""

import json
import re
from itertools import product
from pathlib import Path

from playwright.sync_api import expect

from charts.hints.spare import spare_hints
from tests.browser.offline.device import cut_network, restart_app, save_shelf
from tests.browser.play.chart_page import ChartPage
from tests.factories import make_chart

RELEASED = Path(__file__).parents[2] / "releases" / "version_1" / "browser.json"
HINTS = """async ([chart, boards, spares]) => {
    const site = document.querySelector("script[type=module]").src;
    const { savedHint } = await import(new URL("../offline/hints.js", site));
    return JSON.stringify(boards.map((entries) => savedHint(chart, entries, spares)));
}"""


def test_the_last_empty_cell_is_not_explained_as_if_it_were_the_first(page, site):
    chart = make_chart("kakuro")
    first = next(chart.grid.explain([None] * len(chart.solution)))
    page.goto("/")
    save_shelf(page, chart.shelf)
    cut_network(page, site)
    play = ChartPage(restart_app(page), chart).open()
    for cell, digit in enumerate(chart.solution):
        if cell != first.cell:
            play.enter(cell, digit)
    play.button("Hint").click()
    expect(play.panel).to_contain_text("just one number is missing there")


def test_a_shelf_saved_by_version_1_says_nothing_false_on_any_board(page, site):
    caches = json.loads(RELEASED.read_text())["caches"]
    (saved,) = (entries for name, entries in caches.items() if name.startswith("saved:"))
    spares, ideas, claims = json.dumps(spare_hints("summandum")), set(), 0
    page.goto("/")
    for chart in (chart for path, chart in saved.items() if path.startswith("/charts/")):
        solution = [step["value"] for step in sorted(chart["steps"], key=lambda s: s["cell"])]
        boards = list(product(*((None, number) for number in solution)))[:-1]
        hints = json.loads(page.evaluate(HINTS, [chart, boards, spares]))
        for board, hint in zip(boards, hints, strict=True):
            assert (board[hint["cell"]], hint["value"]) == (None, solution[hint["cell"]])
            assert hint["explanation"] == " ".join(stage["spoken"] for stage in hint["stages"])
            ideas.add(hint["idea"])
            text = hint["explanation"].lower()
            edge = board[:4] if hint["cell"] < 4 else board[4:]
            for listed in re.findall(r"lacks only ([^.]*)", text):
                assert set(map(int, re.findall(r"\d", listed))) == {0, 1, 2, 3} - set(edge)
            if rivals := " ".join(re.findall(r"putting it in (.*?) would", text)):
                places = {int(place) - 1 for place in re.findall(r"\d", rivals)}
                empty = {place for place, entry in enumerate(edge) if entry is None}
                assert places == empty - {hint["cell"] % 4}
                claims += 1
            if "just one number is missing" in text:
                (marked,) = hint["stages"][0]["groups"]
                cells = chart["rules"]["groups"][marked["group"]]["cells"]
                assert [cell for cell in cells if board[cell] is None] == [hint["cell"]]
    assert claims
    assert ideas > {"subtraction", "last_number", "unexplained"}
