"""The moments of a solve that are worth a second look."""

from collections.abc import Sequence
from dataclasses import dataclass
from heapq import nlargest
from itertools import islice

from game.rules import Entries
from leaderboard.verdict import Move, replay

MOST_STALLS = 3
SHORTEST_STALL_MS = 1000


@dataclass(frozen=True, slots=True)
class Moment:
    kind: str
    # The player looked at `entries` from `since_ms` until they made `move`.
    since_ms: int
    entries: Entries
    move: Move


def find_moments(moves: Sequence[Move], solution: Sequence[int]) -> list[Moment]:
    """The first wrong entry, if there was one, and then the longest stalls, longest first."""
    starts = [0, *(ms for ms, _, _ in moves)]

    def moment(kind: str, index: int) -> Moment:
        return Moment(kind, starts[index], replay(moves[:index], len(solution)), moves[index])

    wrong = (index for index in range(len(moves)) if _is_wrong(moves, index, solution))
    waits = {index: ms - starts[index] for index, (ms, _, _) in enumerate(moves)}
    stalls = nlargest(MOST_STALLS, waits, key=waits.__getitem__)
    return [
        *(moment("wrong_entry", index) for index in islice(wrong, 1)),
        *(moment("stall", index) for index in stalls if waits[index] >= SHORTEST_STALL_MS),
    ]


def _is_wrong(moves: Sequence[Move], index: int, solution: Sequence[int]) -> bool:
    _, cell, number = moves[index]
    if number in (None, solution[cell]):
        return False
    # Typing 12 enters 1 on the way, and may take it back first.
    return not any(
        next_cell == cell and longer is not None and longer >= 10 and longer // 10 == number
        for _, next_cell, longer in moves[index + 1 : index + 3]
    )
