from itertools import product

from hypothesis import given, settings

from game.summandum.grid import SummandumGrid
from game.summandum.suggestion import suggest_clues
from tests.game.oracle import count_solutions
from tests.game.summandum.charts import any_chart, with_clues, without


def count_with(grid, clues):
    return with_clues(grid.size, [*grid.clues, *clues]).search().count


@settings(max_examples=80)
@given(any_chart(largest=5))
def test_the_suggestion_makes_the_chart_unique_with_one_clue_wherever_one_will_do(grid):
    clues = suggest_clues(grid)
    if grid.search().count != 2:
        assert clues == []
        return
    assert all(grid.tokens[row][column] == "." for row, column, _ in clues)
    assert count_with(grid, clues) == 1
    if len(clues) > 1:
        singles = product(range(grid.size), range(grid.size), range(2 * grid.size - 1))
        assert all(count_with(grid, [single]) != 1 for single in singles)
        assert all(count_with(grid, set(clues) - {clue}) == 2 for clue in clues)


def test_a_large_chart_that_lost_a_clue_gets_one_back():
    grid = SummandumGrid.generate(14, None, 0)
    for clue in grid.clues[:6]:
        assert len(suggest_clues(without(grid, clue))) == 1


def test_an_empty_chart_gets_a_whole_set_of_clues():
    assert count_solutions(with_clues(8, suggest_clues(with_clues(8, []))).rules) == 1
