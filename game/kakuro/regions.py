"""Regions: groups of runs that at most three empty cells tie to the rest of a chart.

Take the runs as nodes and the empty cells as edges, and a region is one side of a cut. Its across
runs and its down runs add up the same cells, but for the ties. So the difference between what they
need fixes the sum or the difference of the ties.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, product

from game.kakuro.digits import DIGITS, mask_of
from game.kakuro.position import Position


@dataclass(frozen=True, slots=True)
class Region:
    """The ties in `across`, less those in `down`, make `surplus`."""

    runs: tuple[int, ...]
    across: tuple[int, ...]
    """The ties that only an across run of the region holds."""
    down: tuple[int, ...]
    surplus: int
    """What its across runs still need, less what its down runs do."""

    @property
    def ties(self) -> tuple[int, ...]:
        return self.across + self.down

    def fit(self, notes: Sequence[int] | dict[int, int]) -> dict[int, int]:
        """The notes of the ties that stand in some way of making the surplus."""
        masks = tuple([notes[cell] for cell in self.ties])
        return dict(zip(self.ties, _fit_ties(masks, len(self.across), self.surplus), strict=True))

    def narrows(self, notes: Sequence[int]) -> bool:
        return any(notes[cell] != kept for cell, kept in self.fit(notes).items())


@lru_cache(maxsize=1 << 14)
def _fit_ties(notes: tuple[int, ...], added: int, surplus: int) -> tuple[int, ...]:
    fitting = [0] * len(notes)
    for digits in product(*(DIGITS[mask] for mask in notes)):
        if sum(digits[:added]) - sum(digits[added:]) == surplus:
            for index, digit in enumerate(digits):
                fitting[index] |= mask_of(digit)
    return tuple(fitting)


def find_regions(position: Position) -> list[Region]:
    """Every region of more than one run, the smallest first."""
    unclued = sum(1 << run for run, clue in enumerate(position.clues) if clue is None)
    needs = {run: position.need(run) for run in position.open_runs}
    unreached = set(position.open_runs)
    regions = []
    while unreached:
        tree = _SpanningTree(position, min(unreached))
        unreached -= tree.branch.keys()
        for ties in tree.cuts():
            clued = [side for side in tree.sides(ties) if not side & unclued]
            side = min(clued, key=int.bit_count, default=0)
            if side.bit_count() > 1:
                regions.append(_region(position, needs, side, ties))
    return sorted(regions, key=lambda region: (len(region.runs), len(region.ties), region.ties))


def _region(position: Position, needs: dict[int, int], side: int, ties: Sequence[int]) -> Region:
    runs = tuple(run for run in range(side.bit_length()) if side >> run & 1)
    across = tuple(sorted(cell for cell in ties if side >> position.runs_of[cell][0] & 1))
    down = tuple(sorted(cell for cell in ties if cell not in across))
    surplus = sum(needs[run] if position.pattern.runs[run].across else -needs[run] for run in runs)
    return Region(runs, across, down, surplus)


class _SpanningTree:
    """A tree over the runs that empty cells join to `root`. Sets of runs and of loops are bits.

    Each cell outside the tree closes one loop. Cells form a cut just when every loop passes through
    an even number of them.
    """

    def __init__(self, position: Position, root: int) -> None:
        self.branch: dict[int, int | None] = {root: None}
        """For each run, the cell by which the tree reaches it."""
        self._loops: dict[int, int] = {}
        self._beyond: dict[int, int] = {}
        order, loops_out, runs_out = [root], defaultdict[int, int](int), defaultdict[int, int](int)
        for run in order:
            for cell in position.empty[run]:
                other = position.crossing(cell, run)
                if other not in self.branch:
                    self.branch[other] = cell
                    order.append(other)
                elif cell != self.branch[run] and cell not in self._loops:
                    self._loops[cell] = loop = 1 << len(self._loops)
                    loops_out[run] ^= loop
                    loops_out[other] ^= loop
        for run in reversed(order):
            runs_out[run] |= 1 << run
            if (branch := self.branch[run]) is not None:
                self._loops[branch], self._beyond[branch] = loops_out[run], runs_out[run]
                parent = position.crossing(branch, run)
                loops_out[parent] ^= loops_out[run]
                runs_out[parent] |= runs_out[run]
        self._runs = runs_out[root]

    def cuts(self) -> Iterator[tuple[int, ...]]:
        """Each set of up to three cells that parts the runs in two, with no cell to spare."""
        alike = defaultdict(list)
        for cell, loops in self._loops.items():
            alike[loops].append(cell)
        yield from combinations(alike.pop(0, []), 1)
        by_last_loop = defaultdict(list)
        for loops, cells in alike.items():
            yield from combinations(cells, 2)
            by_last_loop[loops.bit_length()].append(loops)
        # The last loop that meets a cut of three passes through two of its cells.
        for sharing in by_last_loop.values():
            for first, second in combinations(sharing, 2):
                if third := alike.get(first ^ second):
                    yield from product(alike[first], alike[second], third)

    def sides(self, cut: Sequence[int]) -> tuple[int, int]:
        side = 0
        for cell in cut:
            side ^= self._beyond.get(cell, 0)
        return side, self._runs ^ side
