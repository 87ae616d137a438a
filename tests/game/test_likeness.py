from itertools import permutations

import pytest

from charts.shipping import read_shipped
from game.grid import Match
from game.kakuro.grid import KakuroGrid
from game.kakuro.pattern import Pattern
from game.summandum.clues import Clue
from game.summandum.grid import SummandumGrid


def shelf(name):
    return list(read_shipped(name, name.partition("-")[0]))


def digits_of(chart):
    return dict(zip(chart.grid.pattern.places, chart.solution, strict=True))


def kakuro_of(digits):
    """The chart that has these digits at these places, and its solution."""
    top, left = (min(axis) - 1 for axis in zip(*digits, strict=True))
    digits = {(r - top, c - left): digit for (r, c), digit in digits.items()}
    rows, columns = (range(max(axis) + 1) for axis in zip(*digits, strict=True))
    pattern = Pattern.from_white([[(r, c) in digits for c in columns] for r in rows])
    solution = [digits[place] for place in pattern.places]
    clues = tuple(sum(solution[cell] for cell in run.cells) for run in pattern.runs)
    return KakuroGrid(pattern, clues), solution


ISLAND = {(-5, -5): 1, (-5, -4): 2, (-4, -5): 3, (-4, -4): 5}
KAKURO_DISGUISES = {
    "mirrored": lambda digits: {(r, -c): d for (r, c), d in digits.items()},
    "turned": lambda digits: {(-c, r): d for (r, c), d in digits.items()},
    "inverted": lambda digits: {place: 10 - d for place, d in digits.items()},
    "with an island": lambda digits: digits | ISLAND,
    "with a cell joined on": lambda digits: digits | {(0, min(digits)[1]): 9},
    "cut short": lambda digits: {(r, c): d for (r, c), d in digits.items() if r < 7},
}


@pytest.mark.parametrize("disguise", KAKURO_DISGUISES)
def test_a_kakuro_is_known_in_disguise(disguise):
    for chart in shelf("kakuro-9"):
        grid, solution = kakuro_of(KAKURO_DISGUISES[disguise](digits_of(chart)))
        assert grid.likeness(solution)(chart.grid.tokens, chart.solution) is Match.SURE


def summandum_of(rows, columns, pairs):
    clues = sorted(Clue(rows.index(a), columns.index(b), a + b) for a, b in pairs)
    return SummandumGrid(len(rows), tuple(clues)), [*columns, *rows]


def pairs_of(chart):
    return {(chart.solution[chart.size + r], chart.solution[c]) for r, c, _ in chart.grid.clues}


SUMMANDUM_DISGUISES = {
    "reordered": lambda pairs: (6, pairs),
    "transposed and inverted": lambda pairs: (6, {(5 - b, 5 - a) for a, b in pairs}),
    "with a clue more": lambda pairs: (6, pairs | {min({(i, i) for i in range(6)} - pairs)}),
    "with a clue less": lambda pairs: (6, pairs - {min(pairs)}),
    "with a line added": lambda pairs: (7, pairs | {(6, 6)}),
    "with a border": lambda pairs: (8, {(a + 1, b + 1) for a, b in pairs} | {(0, 0), (7, 7)}),
}


@pytest.mark.parametrize("disguise", SUMMANDUM_DISGUISES)
def test_a_summandum_is_known_in_disguise(disguise):
    for chart in shelf("summandum-6"):
        size, pairs = SUMMANDUM_DISGUISES[disguise](pairs_of(chart))
        grid, solution = summandum_of([*range(size)], [*range(size)][::-1], pairs)
        assert grid.likeness(solution)(chart.grid.tokens, chart.solution) is Match.POSSIBLE


def test_a_larger_summandum_in_disguise_is_no_chance():
    for chart in (chart for chart in read_shipped("starters", "summandum") if chart.size == 8):
        pairs = pairs_of(chart) | {(8, 8)}
        grid, solution = summandum_of([*range(9)], [*range(9)], pairs)
        assert grid.likeness(solution)(chart.grid.tokens, chart.solution) is Match.SURE


def test_no_shipped_kakuro_is_taken_for_another():
    charts = [chart for size in (7, 9) for chart in shelf(f"kakuro-{size}")]
    tests = {chart.slug: chart.grid.likeness(chart.solution) for chart in charts}
    for one, other in permutations(charts, 2):
        assert not tests[one.slug](other.grid.tokens, other.solution)
