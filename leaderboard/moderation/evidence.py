"""How a solve went, for the curator who judges it. These figures give nothing away."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low

from leaderboard.logs import most_kept_moves
from leaderboard.verdict import Move


@dataclass(frozen=True, slots=True)
class Evidence:
    cells: int
    ms_a_cell: int
    moves: int
    corrections: int
    first_move_ms: int
    usual_pause_ms: int
    longest_pause_ms: int

    @property
    def may_be_thinned(self) -> bool:
        return self.moves == most_kept_moves(self.cells)


def weigh(*, moves: Sequence[Move], cells: int, time_ms: int) -> Evidence:
    moments = [ms for ms, _, _ in moves]
    pauses = [later - earlier for earlier, later in pairwise(moments)] or [0]
    return Evidence(
        cells=cells,
        ms_a_cell=time_ms // cells,
        moves=len(moves),
        corrections=max(0, sum(number is not None for _, _, number in moves) - cells),
        first_move_ms=min(moments, default=0),
        usual_pause_ms=median_low(pauses),
        longest_pause_ms=max(pauses),
    )
