import random
from collections import Counter
from dataclasses import replace

import pytest

from game.kakuro.digits import SETS
from game.kakuro.grid import KakuroGrid
from game.kakuro.solver import search
from tests.game.kakuro.samples import (
    NEEDS_TRIALS_WITHIN_TRIALS,
    fill_at_random,
    obeys,
    published_charts,
    stripes,
)
from tests.game.oracle import count_solutions
from tests.published import needs_published


def damage(grid, rng):
    """Move an across clue and a down clue alike, so that their totals still agree."""
    runs, clues, shift = grid.pattern.runs, list(grid.clues), rng.choice([-2, -1, 1, 2])
    for across in (True, False):
        movable = [
            index
            for index, run in enumerate(runs)
            if run.across == across and (len(run.cells), clues[index] + shift) in SETS
        ]
        clues[rng.choice(movable)] += shift
    return KakuroGrid(grid.pattern, tuple(clues))


@needs_published
def test_every_published_chart_has_just_its_published_solution():
    assert len(published_charts()) == 334
    for name, grid, solution in published_charts():
        found = grid.search()
        assert (found.count, found.solutions) == (1, (solution,)), name


def test_the_solver_agrees_with_cp_sat_on_random_and_damaged_charts():
    rng, counts = random.Random(1), Counter()
    for seed in range(60):
        made = KakuroGrid.generate(rng.choice([6, 7, 8]), None, seed)
        for grid in (made, damage(made, rng), damage(made, rng), fill_at_random(made.pattern, rng)):
            found = grid.search()
            assert found.count == count_solutions(grid.rules), grid.tokens
            assert len(set(found.solutions)) == found.count
            assert all(obeys(grid.rules, solution) for solution in found.solutions)
            counts[found.count] += 1
    assert min(counts[0], counts[1], counts[2]) >= 40


def test_the_solver_agrees_with_cp_sat_where_some_runs_have_no_clue_yet():
    rng, counts = random.Random(2), Counter()
    for seed in range(60):
        made = KakuroGrid.generate(7, None, seed)
        for grid in (made, damage(made, rng)):
            share = rng.choice([0.1, 0.2, 0.6])
            clues = tuple(None if rng.random() < share else clue for clue in grid.clues)
            groups = tuple(
                replace(group, total=clue)
                for group, clue in zip(grid.rules.groups, clues, strict=True)
            )
            count = search(grid.pattern, clues).count
            assert count == count_solutions(replace(grid.rules, groups=groups))
            counts[count] += 1
    assert min(counts[0], counts[1], counts[2]) >= 10


def test_a_solution_met_again_after_a_restart_is_not_counted_twice():
    # Eight copies side by side take enough dead ends to restart the search.
    grid = KakuroGrid.from_tokens([row * 8 for row in NEEDS_TRIALS_WITHIN_TRIALS.tokens])
    assert count_solutions(NEEDS_TRIALS_WITHIN_TRIALS.rules) == 1
    assert grid.search().count == 1


def test_a_search_that_runs_out_of_budget_is_never_called_unique():
    grid = NEEDS_TRIALS_WITHIN_TRIALS
    searches = [search(grid.pattern, grid.clues, budget) for budget in range(0, 20_000, 50)]
    assert any(len(found.solutions) == 1 and found.count is None for found in searches)
    assert [found.count for found in searches[:: len(searches) - 1]] == [None, 1]


@pytest.mark.parametrize(("size", "verdicts"), [(30, {2}), (128, {2, None})])
def test_a_large_loose_grid_is_undecided_or_has_many_solutions(size, verdicts):
    grid = fill_at_random(stripes(size, 7), random.Random(size))
    assert grid.search().count in verdicts
    assert grid.grade() is None


def test_one_mistyped_clue_in_a_loose_grid_leaves_no_solution():
    grid = fill_at_random(stripes(30, 7), random.Random(2))
    index = grid.clues.index(25)
    mistyped = KakuroGrid(grid.pattern, (*grid.clues[:index], 26, *grid.clues[index + 1 :]))
    assert mistyped.search().count == 0
