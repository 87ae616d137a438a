from itertools import permutations
from random import Random

import pytest
from ortools.sat.python import cp_model

from charts.editor import open_cells
from charts.games.kakuro.sketch import KakuroSketch
from charts.games.summandum.sketch import SummandumSketch
from charts.shipping import read_shipped
from game.errors import ChartError
from game.kakuro.grid import KakuroGrid


@pytest.fixture(autouse=True)
def _no_hurry(monkeypatch):
    monkeypatch.setattr(open_cells, "SECONDS", 600)


def kakuro(text):
    return KakuroSketch.read(text.replace("/", "\n").replace("#", "\\"))


def marked(verdict, style):
    return {(mark.row, mark.column) for mark in verdict.marks if mark.style == style}


@pytest.mark.parametrize(
    ("text", "title", "style", "places"),
    [
        ("# # #/# . ./# . .", "No clues yet", "fault", set()),
        ("# 4# 3#/#3 . ./#4 . .", "One solution", "settled", {(1, 1), (1, 2), (2, 1), (2, 2)}),
        ("# 5# 5#/#5 . ./#5 . .", "Many solutions", "open", {(1, 1), (1, 2), (2, 1), (2, 2)}),
        ("# 4# #/#3 . ./# . .", "Many solutions", "open", {(2, 2)}),
        ("# 4# 3#/#3 . ./# . .", "Clues are missing", "fault", {(2, 0)}),
        ("# 17# 3#/#3 . ./# . .", "No solution", "open", set()),
        ("# 4# 99#/# . ./# . .", "Not a chart yet", "fault", {(0, 2)}),
        ("# 0# #/# . ./# . .", "Not a chart yet", "fault", {(0, 1)}),
        ("# # #/# . ./# . #", "Not a chart yet", "fault", {(2, 1)}),
        ("# # #/# # #/# # #", "Not a chart yet", "fault", set()),
    ],
)
def test_a_kakuro_has_a_verdict_at_every_stage(text, title, style, places):
    verdict = kakuro(text).examine()
    assert (verdict.title, marked(verdict, style)) == (title, places)


def test_an_impossible_summandum_sum_is_marked_at_its_crossing():
    verdict = SummandumSketch.read(". .\n3 .").examine()
    assert "impossible sum" in verdict.advice
    assert marked(verdict, "fault") == {(2, 1)}


def test_a_summandums_open_headers_are_just_those_that_differ_among_all_solutions():
    random, orders, states = Random(1), list(permutations(range(4))), set()
    for _ in range(150):
        top, left = random.choice(orders), random.choice(orders)
        places = [(random.randrange(4), random.randrange(4)) for _ in range(random.randint(0, 5))]
        clues = [(r, c, left[r] + top[c]) for r, c in places]
        solutions = [
            a + b for a in orders for b in orders if all(a[c] + b[r] == n for r, c, n in clues)
        ]
        headers = [(0, line) for line in range(1, 5)] + [(line, 0) for line in range(1, 5)]
        verdict = SummandumSketch.blank(4, 4).with_clues(clues).examine()
        assert marked(verdict, "open") == {
            place for cell, place in enumerate(headers) if len({s[cell] for s in solutions}) > 1
        }
        assert len(verdict.marks) == 8
        states.add(verdict.state)
    assert states == {"one", "many"}


def differing_cells(grid, solution):
    """By an independent solver, which is asked again and again to change one more cell."""
    differing = set()
    while True:
        model = cp_model.CpModel()
        cells = [model.new_int_var(1, 9, "") for _ in solution]
        for run, clue in zip(grid.pattern.runs, grid.clues, strict=True):
            model.add_all_different(cells[cell] for cell in run.cells)
            if clue:
                model.add(sum(cells[cell] for cell in run.cells) == clue)
        rest = sorted(set(range(len(cells))) - differing)
        if not rest:
            return differing
        model.add_forbidden_assignments([cells[c] for c in rest], [[solution[c] for c in rest]])
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        if solver.solve(model) == cp_model.INFEASIBLE:
            return differing
        differing |= {cell for cell in rest if solver.value(cells[cell]) != solution[cell]}


@pytest.mark.parametrize("index", range(5))
def test_a_kakuros_open_cells_are_just_those_that_an_independent_solver_can_change(index):
    chart = list(read_shipped("kakuro-9", "kakuro"))[index]
    pattern, clues = chart.grid.pattern, list(chart.grid.clues)
    for cell in (0, len(pattern.places) - 1):
        for run in range(len(clues)):
            if cell in pattern.runs[run].cells:
                clues[run] = None
    grid = KakuroGrid(pattern, tuple(clues))
    expected = {pattern.places[cell] for cell in differing_cells(grid, chart.solution)}
    assert marked(KakuroSketch(grid.tokens).examine(), "open") == expected != set()


def test_out_of_time_no_cell_is_called_settled(monkeypatch):
    monkeypatch.setattr(open_cells, "SECONDS", -1)
    verdict = SummandumSketch.blank(5, 5).examine()
    assert verdict.advice.startswith("At least")
    assert not marked(verdict, "settled")


def test_the_offered_clues_leave_one_solution():
    sketch = SummandumSketch.blank(5, 5)
    assert sketch.with_clues(sketch.offer()).examine().state == "one"


def test_filling_keeps_the_blocks_and_gives_one_solution():
    layout = kakuro("# # # # #/# . . # #/# . . . ./# # . . ./# # . . #")
    filled = layout.filled()
    assert filled.examine().state == "one"
    assert [[s.is_block for s in row] for row in filled.squares] == [
        [s.is_block for s in row] for row in layout.squares
    ]


def test_resizing_keeps_what_fits_and_extends_the_border():
    assert kakuro("# 4# 3# #/#3 . . #/#4 . . #").resized(4, 3) == kakuro(
        "# 4# 3#/#3 . ./#4 . ./# . ."
    )


@pytest.mark.parametrize("text", ["", ". .", ". .\n.", ". .\n. <b>", ". .\n. ٣", ". .\n" * 21])
def test_text_that_is_no_sketch_is_refused(text):
    with pytest.raises(ChartError):
        SummandumSketch.read(text)
