import sys

import numpy as np
import pytest

from game.errors import ChartError
from game.grid import Grade
from game.kakuro.carving import carve
from game.kakuro.filling import fill
from game.kakuro.grid import KakuroGrid
from game.kakuro.propagation import HARD
from tests.game.kakuro.reference import assert_handsome, reference_grade
from tests.game.kakuro.samples import draw, published_charts
from tests.game.oracle import count_solutions
from tests.published import needs_published


@pytest.mark.parametrize("grade", Grade)
@pytest.mark.parametrize("size", KakuroGrid.generated_sizes)
def test_every_size_and_grade_gives_a_handsome_chart_with_one_solution(size, grade):
    grid = KakuroGrid.generate(size, grade, seed=size)
    assert_handsome(grid, size)
    assert grid.grade() == grade
    assert count_solutions(grid.rules) == 1
    assert KakuroGrid.from_tokens(grid.tokens) == grid


@pytest.mark.parametrize("grade", Grade)
def test_a_grade_is_the_lowest_level_that_finishes_the_chart(grade):
    for seed in range(9):
        assert reference_grade(KakuroGrid.generate(6 + seed % 3, grade, seed).rules) == grade


def test_with_no_grade_asked_for_every_grade_turns_up():
    assert {KakuroGrid.generate(9, None, seed).grade() for seed in range(20)} == set(Grade)


def test_a_seed_always_gives_the_same_chart_and_each_of_its_bits_matters():
    seeds = [0, *(1 << bit for bit in range(129))]
    grids = [KakuroGrid.generate(7, None, seed) for seed in seeds]
    assert len({grid.fingerprint for grid in grids}) == len(seeds)
    assert grids == [KakuroGrid.generate(7, None, seed) for seed in seeds]


def test_compiled_code_lets_go_of_what_it_is_given():
    rng = np.random.default_rng(0)
    references = sys.getrefcount(rng)
    fill(carve(7, rng), HARD, 1000, rng, slack=1.0)
    assert sys.getrefcount(rng) == references


@pytest.mark.parametrize("size", [-1, 5, 26])
def test_a_size_out_of_range_is_refused(size):
    with pytest.raises(ChartError, match=f"from 6 to 25, not {size}"):
        KakuroGrid.generate(size, None, 0)


def test_a_drawn_layout_is_filled_as_drawn():
    white = draw("####### #...### #.....# ###.... #####..")
    grid = KakuroGrid.from_layout(white, seed=1)
    assert [[token == "." for token in row] for row in grid.tokens] == white
    assert count_solutions(grid.rules) == 1
    assert grid.grade() is not None
    assert grid == KakuroGrid.from_layout(white, seed=1) != KakuroGrid.from_layout(white, seed=2)


@needs_published
def test_the_largest_published_layout_can_be_filled_afresh():
    largest = max((grid for _, grid, _ in published_charts()), key=lambda grid: len(grid.clues))
    grid = KakuroGrid.from_layout(
        [[token == "." for token in row] for row in largest.tokens], seed=1
    )
    assert grid.pattern == largest.pattern
    assert grid.search().count == 1


@pytest.mark.parametrize(
    ("picture", "message"),
    [
        ("#### #... #..#", "Row 2, column 4: this is a one-cell run down"),
        ("### ... ...", "Row 2, column 1: a white cell in the first row or column"),
        ("########### #.......... #..........", "Row 2, column 2: the across run .* 10 cells"),
        ("### #.. #.", "Row 3 is ragged"),
        ("## ##", "no white cell"),
        ("########" + " #......." * 7, "No clues with just one solution"),
    ],
)
def test_an_unfit_layout_is_refused_with_the_cause(picture, message):
    with pytest.raises(ChartError, match=message):
        KakuroGrid.from_layout(draw(picture), seed=1)
