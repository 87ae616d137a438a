from importlib.resources import files

import pytest

from game.formats.reading import read_charts
from game.grid import EASY_TO_HARD
from game.summandum.ideas import LEVELS
from tests.game.oracle import count_solutions
from tests.game.summandum.charts import without

SHELVES = {"summandum-4": (4, 8), "summandum-5": (5, 24), "summandum-6": (6, 64)}
STARTERS = "starters"


def text_of(name):
    return (files("charts.games.summandum") / "shipped" / f"{name}.txt").read_text()


def grids_of(name):
    return [reading.grid for reading in read_charts(text_of(name))]


@pytest.mark.parametrize("name", [*SHELVES, STARTERS])
def test_each_chart_is_unique_as_stated_and_has_no_spare_clue(name):
    for block, grid in zip(text_of(name).split("\n\n"), grids_of(name), strict=True):
        assert count_solutions(grid.rules) == 1
        solution = " ".join(map(str, grid.search().solutions[0]))
        assert block.splitlines()[:2] == [f"# {grid.grade()}", f"# solution {solution}"]
        assert all(without(grid, clue).search().count == 2 for clue in grid.clues)


@pytest.mark.parametrize("name", SHELVES)
def test_a_shelf_has_its_charts_from_gentler_to_harder(name):
    size, count = SHELVES[name]
    assert [grid.size for grid in grids_of(name)] == [size] * count
    grades = [grid.grade() for grid in grids_of(name)]
    assert grades == sorted(grades, key=LEVELS.index)


def test_the_starters_cover_each_size_and_grade():
    assert [(grid.size, grid.grade()) for grid in grids_of(STARTERS)] == [
        (size, grade) for size in (4, 5, 6, 8, 10, 12, 16, 20) for grade in EASY_TO_HARD
    ]


def test_no_chart_is_another_in_disguise():
    grids = [grid for name in [*SHELVES, STARTERS] for grid in grids_of(name)]
    assert len({grid.fingerprint for grid in grids}) == len(grids) == 120
