import pytest

from game.errors import ChartError
from game.grid import EASY_TO_HARD
from game.summandum.grid import SummandumGrid
from tests.game.oracle import count_solutions
from tests.game.summandum.charts import without


@pytest.mark.parametrize("size", range(4, 21))
def test_every_size_has_unique_charts_of_the_chosen_grade_with_no_spare_clue(size):
    for grade in EASY_TO_HARD if size <= 12 else [EASY_TO_HARD[size % 3]]:
        grid = SummandumGrid.generate(size, grade, size)
        assert (grid.size, grid.grade()) == (size, grade)
        assert grid.search().count == 1
        assert all(without(grid, clue).search().count == 2 for clue in grid.clues)
    assert count_solutions(grid.rules) == 1


def test_a_chart_of_any_grade_needs_no_trial():
    assert all(SummandumGrid.generate(9, None, seed).grade() for seed in range(20))


def test_the_seed_decides_the_chart():
    seeds = [0, 1, 2**64, 2**128]
    grids = [SummandumGrid.generate(7, None, seed) for seed in seeds]
    assert grids == [SummandumGrid.generate(7, None, seed) for seed in seeds]
    assert len(set(grids)) == len(seeds)


@pytest.mark.parametrize("size", [3, 21])
def test_other_sizes_are_refused(size):
    with pytest.raises(ChartError, match="size from 4 to 20"):
        SummandumGrid.generate(size, None, 0)
