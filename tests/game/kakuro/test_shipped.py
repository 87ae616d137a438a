from functools import cache
from importlib.resources import files

import pytest

from charts.games.kakuro import PORTRAITS
from game.grid import EASY_TO_HARD, Grade
from game.sizes import Oblong
from tests.game.kakuro.reference import assert_handsome
from tests.game.kakuro.samples import obeys, parse
from tests.game.oracle import count_solutions

SQUARES = (6, 7, 9, 11, 13, 15, 20, 25)
CONTENTS = {
    **{
        f"kakuro-{n}": [(n, grade) for grade in EASY_TO_HARD for _ in range(8)]
        for n in (7, 9, 11, 15)
    },
    "starters": [(n, grade) for n in SQUARES for grade in EASY_TO_HARD]
    + [(n, Grade.EXPERT) for n in SQUARES]
    + [(size, grade) for size in PORTRAITS for grade in Grade],
    "kakuro-expert": [
        (size, Grade.EXPERT)
        for size in (Oblong(7, 10), Oblong(9, 13), Oblong(11, 17), 15)
        for _ in range(6)
    ],
}


@cache
def read(name):
    """Each chart's two comment lines, and its grid."""
    blocks = (files("charts.games.kakuro") / "shipped" / f"{name}.txt").read_text().split("\n\n")
    return [(a, b, parse(text)) for a, b, text in (block.split("\n", 2) for block in blocks)]


@pytest.mark.parametrize("name", CONTENTS)
def test_shipped_charts_have_their_stated_grade_and_only_their_stated_solution(name):
    for (size, grade), (grade_line, solution_line, grid) in zip(
        CONTENTS[name], read(name), strict=True
    ):
        solution = [int(digit) for digit in solution_line.removeprefix("# solution ").split()]
        assert grade_line == f"# {grade}"
        assert grid.grade() == grade
        assert len(solution) == grid.rules.cell_count
        assert obeys(grid.rules, solution)
        assert count_solutions(grid.rules) == 1
        assert_handsome(grid, size)


def test_no_two_shipped_charts_share_a_pattern_or_a_fingerprint():
    grids = [grid for name in CONTENTS for _, _, grid in read(name)]
    assert len({grid.fingerprint for grid in grids}) == sum(map(len, CONTENTS.values()))
    assert len({grid.pattern for grid in grids}) == sum(map(len, CONTENTS.values()))
