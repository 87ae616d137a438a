from collections import defaultdict
from itertools import permutations, product
from random import Random

import pytest

from tests.game.summandum.charts import with_clues


def disguise(grid, rows, columns, transposed, mirrored):
    most = 2 * (grid.size - 1)
    return tuple(
        sorted(
            (
                *(rows[r], columns[c])[:: -1 if transposed else 1],
                most - total if mirrored else total,
            )
            for r, c, total in grid.clues
        )
    )


def least_disguise(grid):
    orders = list(permutations(range(grid.size)))
    return min(disguise(grid, *way) for way in product(orders, orders, (0, 1), (0, 1)))


@pytest.mark.parametrize(
    ("size", "cells", "count"),
    [(2, [None, 0, 1, 2], 200), (3, [None, None, None, 1, 2, 3], 400), (4, [None, 3], 90)],
)
def test_fingerprints_part_charts_just_as_brute_force_does(size, cells, count):
    random = Random(size)
    by_fingerprint, by_force = defaultdict(set), defaultdict(set)
    for _ in range(count):
        totals = {crossing: random.choice(cells) for crossing in product(range(size), repeat=2)}
        grid = with_clues(size, [(*at, total) for at, total in totals.items() if total is not None])
        by_fingerprint[grid.fingerprint].add(grid)
        by_force[least_disguise(grid)].add(grid)
    assert any(len(grids) > 1 for grids in by_force.values())
    assert list(by_fingerprint.values()) == list(by_force.values())


def rings(*lengths):
    """Every line has the same two clues, so only the lengths of the rings tell these apart."""
    clues, start = [], 0
    for length in lengths:
        for i in range(length):
            clues += [(start + i, start + i, 5), (start + i, start + (i + 1) % length, 5)]
        start += length
    return with_clues(20, clues)


def filled(total):
    return with_clues(20, [(r, c, total(r, c)) for r, c in product(range(20), repeat=2)])


def test_large_symmetric_charts_keep_their_own_fingerprints_in_disguise():
    random = Random(0)
    grids = [
        with_clues(20, []),
        filled(lambda r, c: r + c),
        filled(lambda r, c: 7),
        filled(lambda r, c: (r + c) % 20),
        filled(lambda r, c: int(r == c)),
        rings(20),
        rings(10, 10),
        rings(2, 3, 3, 12),
    ]
    for grid in grids:
        orders = [random.sample(range(20), 20) for _ in range(2)]
        assert with_clues(20, disguise(grid, *orders, True, True)).fingerprint == grid.fingerprint
    assert len({grid.fingerprint for grid in grids}) == len(grids)
