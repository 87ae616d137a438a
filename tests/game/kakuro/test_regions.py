import random
from itertools import combinations

import pytest

from game.grid import Grade
from game.kakuro.grid import KakuroGrid
from game.kakuro.position import Position
from game.kakuro.regions import find_regions
from tests.game.kakuro.reference import parts
from tests.game.kakuro.samples import parse


def part_filled(seed):
    grid, rng = KakuroGrid.generate(7, Grade.HARD, seed), random.Random(seed)
    (solution,) = grid.search().solutions
    entries = [digit if rng.random() < seed / 20 else None for digit in solution]
    return Position(grid.pattern, grid.clues, entries), solution


@pytest.mark.parametrize("seed", range(8))
def test_the_regions_are_the_least_cuts_of_up_to_three_cells_by_their_smaller_sides(seed):
    position, _ = part_filled(seed)
    cells = {cell for cell, entry in enumerate(position.entries) if not entry}
    whole, cuts, expected = parts(cells, position.runs_of), [], {}
    for cut in (set(cut) for count in (1, 2, 3) for cut in combinations(cells, count)):
        loose = parts(cells - cut, position.runs_of)
        loose |= {frozenset([run]) for run in position.open_runs.difference(*loose)}
        if loose != whole and not any(smaller < cut for smaller in cuts):
            cuts.append(cut)
            expected[frozenset(cut)] = min(map(len, loose - whole))
    found = {frozenset(region.ties): len(region.runs) for region in find_regions(position)}
    assert found == {cut: runs for cut, runs in expected.items() if runs > 1} != {}


@pytest.mark.parametrize("seed", range(8))
def test_the_solution_makes_every_regions_surplus(seed):
    position, solution = part_filled(seed)
    for region in find_regions(position):
        across, down = (sum(solution[c] for c in ties) for ties in (region.across, region.down))
        assert across - down == region.surplus


def test_a_run_with_no_clue_is_in_no_region():
    grid = parse(r"""
        \   4\ 6\ \
        \3  .  .  \
        \12 .  .  .
    """)
    regions = find_regions(Position(grid.pattern, grid.clues, [None] * 5))
    assert regions
    assert all(grid.clues[run] for region in regions for run in region.runs)
