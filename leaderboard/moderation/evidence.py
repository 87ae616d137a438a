"""How a solve went, for the curator who judges it. These figures give nothing away."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low

from charts.drawing import places_of
from game.grid import Grid
from game.rules import Solution
from leaderboard.logs import may_be_thinned
from leaderboard.verdict import Move, count_corrections, order_of_entry, swept_share

# Each costs a pass over the whole chart.
ENTRIES_SAMPLED = 24


@dataclass(frozen=True, slots=True)
class Evidence:
    cells: int
    ms_a_cell: int
    moves: int
    corrections: int
    first_move_ms: int
    usual_pause_ms: int
    longest_pause_ms: int
    may_be_thinned: bool


def weigh(*, moves: Sequence[Move], cells: int, time_ms: int) -> Evidence:
    moments = [ms for ms, _, _ in moves]
    pauses = [later - earlier for earlier, later in pairwise(moments)] or [0]
    return Evidence(
        cells=cells,
        ms_a_cell=time_ms // cells,
        moves=len(moves),
        corrections=count_corrections(moves, cells),
        first_move_ms=min(moments, default=0),
        usual_pause_ms=median_low(pauses),
        longest_pause_ms=max(pauses),
        may_be_thinned=may_be_thinned(moves, cells),
    )


@dataclass(frozen=True, slots=True)
class Route:
    """The way that a solve took through the grid. `places` are in the order of entry."""

    places: list[tuple[int, int]]
    swept_share: float
    share_ahead_of_logic: float

    @property
    def rows(self) -> int:
        return max((row + 1 for row, _ in self.places), default=0)

    @property
    def columns(self) -> int:
        return max((column + 1 for _, column in self.places), default=0)


def trace(*, moves: Sequence[Move], grid: Grid, solution: Solution) -> Route:
    """An entry is ahead of the logic if its own groups still allowed it another number."""
    order, places = order_of_entry(moves), places_of(grid)
    ahead = []
    for turn in range(0, len(order), len(order) // ENTRIES_SAMPLED + 1):
        filled = set(order[:turn])
        entries = [number if cell in filled else None for cell, number in enumerate(solution)]
        ahead.append(len(grid.candidates(entries)[order[turn]]) > 1)
    entered = [places[cell] for cell in order]
    return Route(entered, swept_share(entered), sum(ahead) / max(1, len(ahead)))
