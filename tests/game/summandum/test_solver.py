from random import Random

from hypothesis import given, settings

from game.summandum.solver import search
from tests.game.oracle import count_solutions
from tests.game.summandum.charts import any_chart, from_published, thinned, with_clues, without
from tests.published import needs_published, published


@settings(max_examples=200)
@given(any_chart())
def test_the_count_agrees_with_cp_sat_and_the_solutions_keep_the_rules(grid):
    found = grid.search()
    assert found.count == count_solutions(grid.rules) == len(set(found.solutions))
    for solution in found.solutions:
        for group in grid.rules.groups:
            values = [solution[cell] for cell in group.cells]
            assert (
                sorted(values) == [*range(grid.size)]
                if group.distinct
                else sum(values) == group.total
            )


def test_large_damaged_charts_get_the_count_that_cp_sat_gives():
    random = Random(1)
    for size in (9, 12, 14):
        grid = thinned(size, random)
        row, column, total = clue = random.choice(grid.clues)
        loose = without(grid, clue)
        damaged = with_clues(size, [*loose.clues, (row, column, abs(total - 1))])
        for variant in (grid, loose, damaged):
            assert variant.search().count == count_solutions(variant.rules)


@needs_published
def test_published_charts_solve_to_their_published_headers():
    for puzzle in published("summandum"):
        assert from_published(puzzle).search().solutions == ((*puzzle["top"], *puzzle["left"]),)


def test_a_search_that_runs_out_is_never_called_unique():
    grid = thinned(12, Random(3))
    counts = [search(grid.size, grid.clues, budget).count for budget in range(300)]
    decided = counts.index(1)
    assert decided > 0
    assert counts == [None] * decided + [1] * (300 - decided)


def test_many_alike_chains_do_not_hide_that_there_is_no_solution():
    # Only eleven pairs make 10, and twelve are asked for.
    grid = with_clues(20, [(line, line, 10) for line in range(12)])
    assert search(grid.size, grid.clues, 20_000).count == 0
