"""A first start takes the shipped grades and solutions on trust, so they are proved here."""

from functools import cache

import pytest

from charts.games import GAMES
from charts.shipped_shelves import shipped_shelves
from charts.shipping import read_shipped
from game.grid import EASY_TO_HARD
from tests.game.kakuro.reference import assert_handsome
from tests.game.oracle import count_solutions
from tests.game.summandum.charts import without

FILES = [(shelf.name, shelf.kind) for shelf in shipped_shelves()]
FILES += [("starters", kind) for kind in GAMES]


@cache
def read(name, kind):
    return list(read_shipped(name, kind))


def every(kind):
    return [chart for name, game in FILES if game == kind for chart in read(name, kind)]


@pytest.mark.parametrize(("name", "kind"), FILES)
def test_each_chart_has_its_stated_grade_and_only_its_stated_solution(name, kind):
    for chart in read(name, kind):
        assert chart.grid.grade() == chart.grade
        assert chart.grid.search().solutions == (tuple(chart.solution),)
        assert count_solutions(chart.grid.rules) == 1


@pytest.mark.parametrize("kind", GAMES)
def test_a_shelf_has_its_size_from_gentler_to_harder_or_else_its_grade(kind):
    for size in GAMES[kind].shelves:
        charts = read(f"{kind}-{size}", kind)
        assert {chart.shape for chart in charts} == {size}
        grades = [chart.grade for chart in charts]
        assert grades == sorted(grades, key=EASY_TO_HARD.index)
    for grade in GAMES[kind].graded_shelves:
        assert {chart.grade for chart in read(f"{kind}-{grade}", kind)} == {grade}


@pytest.mark.parametrize("kind", GAMES)
def test_no_chart_is_another_in_disguise(kind):
    assert len({chart.fingerprint for chart in every(kind)}) == len(every(kind))


def test_each_kakuro_has_a_handsome_pattern_of_its_own_and_each_size_eight_of_a_grade():
    charts = every("kakuro")
    assert len({chart.grid.pattern for chart in charts}) == len(charts)
    for chart in charts:
        assert_handsome(chart.grid, chart.shape)
    for size in GAMES["kakuro"].shelves:
        grades = [chart.grade for chart in read(f"kakuro-{size}", "kakuro")]
        assert list(map(grades.count, EASY_TO_HARD)) == [8, 8, 8]


def test_no_summandum_has_a_spare_clue():
    for chart in every("summandum"):
        assert all(without(chart.grid, clue).search().count == 2 for clue in chart.grid.clues)
