import sys
from hashlib import sha256

import numpy as np
import pytest

from game.errors import ChartError
from game.grid import EASY_TO_HARD, Grade
from game.kakuro.carving import carve
from game.kakuro.filling import fill
from game.kakuro.grid import KakuroGrid
from game.kakuro.propagation import HARD
from game.kinds import write_grid
from game.sizes import Oblong, sides
from tests.game.kakuro.reference import assert_handsome, reference_grade
from tests.game.kakuro.samples import draw, published_charts
from tests.game.oracle import count_solutions
from tests.published import needs_published

OBLONGS = [Oblong(6, 7), Oblong(6, 25), Oblong(25, 6), Oblong(11, 17), Oblong(14, 8)]


@pytest.mark.parametrize("grade", Grade)
@pytest.mark.parametrize("size", [*KakuroGrid.generated_sizes, *OBLONGS], ids=str)
def test_every_size_and_grade_gives_a_handsome_chart_with_one_solution(size, grade):
    grid = KakuroGrid.generate(size, grade, seed=max(sides(size)))
    assert_handsome(grid, size)
    assert grid.grade() == grade
    assert count_solutions(grid.rules) == 1
    assert KakuroGrid.from_tokens(grid.tokens) == grid


@pytest.mark.parametrize("grade", Grade)
def test_a_grade_is_the_lowest_level_that_finishes_the_chart(grade):
    for seed in range(9):
        assert reference_grade(KakuroGrid.generate(6 + seed % 3, grade, seed)) == grade


def test_with_no_grade_asked_for_easy_to_hard_turn_up():
    assert {KakuroGrid.generate(9, None, seed).grade() for seed in range(20)} == {*EASY_TO_HARD}


def test_a_seed_always_gives_the_same_chart_and_each_of_its_bits_matters():
    seeds = [0, *(1 << bit for bit in range(129))]
    grids = [KakuroGrid.generate(7, None, seed) for seed in seeds]
    assert len({grid.fingerprint for grid in grids}) == len(seeds)
    assert grids == [KakuroGrid.generate(7, None, seed) for seed in seeds]


@pytest.mark.parametrize(
    ("size", "digests"),
    [
        (6, "ff910bb7 3bf29e58 062c5119 3c0f43a3"),
        (11, "ea61337c fdb53488 35e3406d b0219a5d"),
        (15, "a12b5a18 30f34c36 846ea2b2 7a2e3f42"),
    ],
)
def test_a_seed_gives_the_chart_that_it_gave_in_the_first_release(size, digests):
    texts = [write_grid(KakuroGrid.generate(size, grade, 7)) for grade in (*EASY_TO_HARD, None)]
    assert [sha256(text.encode()).hexdigest()[:8] for text in texts] == digests.split()


def test_compiled_code_lets_go_of_what_it_is_given():
    rng = np.random.default_rng(0)
    references = sys.getrefcount(rng)
    fill(carve(7, rng), HARD, 1000, rng, slack=1.0)
    assert sys.getrefcount(rng) == references


@pytest.mark.parametrize("size", [-1, 5, 26, Oblong(5, 9), Oblong(9, 26)])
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
