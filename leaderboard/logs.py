"""How a solve's log of moves is kept: bounded by the chart's size, and compressed."""

import json
import zlib
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import Any

from django.db import models

from leaderboard.verdict import Move

KEPT_MOVES_A_CELL = 10
KEPT_MOVES_BESIDES = 200


def most_kept_moves(cell_count: int) -> int:
    return KEPT_MOVES_A_CELL * cell_count + KEPT_MOVES_BESIDES


def may_be_thinned(kept: Sequence[Move], cell_count: int) -> bool:
    """A longer log is from the first release, which kept them whole."""
    return len(kept) == most_kept_moves(cell_count)


def moves_to_keep(moves: Sequence[Move], cell_count: int) -> list[Move]:
    """All of a log that is short enough. Else each cell's last move, and an even spread of others.

    So what is kept still replays to the solution, and ends at the same moment.
    """
    most = most_kept_moves(cell_count)
    if len(moves) <= most:
        return list(moves)
    last = set({cell: index for index, (_, cell, _) in enumerate(moves)}.values())
    earlier = [index for index in range(len(moves)) if index not in last]
    room = most - len(last)
    spread = (earlier[step * len(earlier) // room] for step in range(room))
    return [moves[index] for index in sorted(last.union(spread))]


class LogField(models.Field):  # type: ignore[type-arg]
    """A list of `[ms, cell, number]`, stored as zlib of the JSON `[pauses, cells, numbers]`."""

    def get_internal_type(self) -> str:
        return "BinaryField"

    def get_prep_value(self, moves: Sequence[Move] | None) -> bytes | None:
        if moves is None:
            return None
        moments = [0, *(ms for ms, _, _ in moves)]
        pauses = [later - earlier for earlier, later in pairwise(moments)]
        cells, numbers = [cell for _, cell, _ in moves], [number for _, _, number in moves]
        return zlib.compress(json.dumps([pauses, cells, numbers], separators=(",", ":")).encode())

    def from_db_value(self, stored: bytes | None, *context: Any) -> list[list[int | None]] | None:
        if stored is None:
            return None
        pauses, cells, numbers = json.loads(zlib.decompress(stored))
        return [list(move) for move in zip(accumulate(pauses), cells, numbers, strict=True)]

    def value_to_string(self, instance: models.Model) -> Any:
        """A list, as a JSONField gives to `dumpdata`."""
        return self.value_from_object(instance)
