"""The rules of fair times, as pure functions."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise, product

CLOCK_TOLERANCE_MS = 2000
NETWORK_ALLOWANCE_MS = 500

FASTEST_PLAUSIBLE_MS_A_CELL = 200
CLAIMS_THAT_SETTLE_A_RECORD = 10

# A smaller chart can be solved in reading order by chance.
FEWEST_CELLS_TO_TELL_A_COPY = 20
SWEPT_SHARE = 0.9
CORRECTIONS_A_CELL = 0.1
# A longer pause than it takes to glance at another window is spent thinking.
GLANCE_MS = 5000
THINKING_MS_A_CELL = 500

Move = tuple[int, int, int | None]
"""Milliseconds since the opening, the cell, and its new number."""
Place = tuple[int, int]
"""A cell's row and column."""


class Flag(StrEnum):
    """Why a time stays local. Where several are set, the first here is the one given."""

    ASSISTED = "assisted"
    INTERRUPTED = "interrupted"
    DISCONTINUOUS = "discontinuous"


class Hold(StrEnum):
    """Why a curator should see a claim before the board does."""

    TOO_FAST = "too_fast"
    FAR_UNDER_RECORD = "far_under_record"
    COPIED = "copied"


@dataclass(frozen=True, slots=True)
class Verdict:
    """A first solve's time, or else the flags that reject it."""

    flags: frozenset[Flag]
    time_ms: int | None = None
    late: bool = False


def replay(moves: Sequence[Move], cell_count: int) -> list[int | None]:
    entries: list[int | None] = [None] * cell_count
    for _, cell, number in moves:
        entries[cell] = number
    return entries


def judge(
    *,
    moves: Sequence[Move],
    solution: Sequence[int],
    browser_ms: int,
    server_ms: int,
    flags: frozenset[Flag],
) -> Verdict | None:
    """None if the moves do not solve the chart."""
    if replay(moves, len(solution)) != list(solution):
        return None
    if browser_ms > server_ms + CLOCK_TOLERANCE_MS:
        flags |= {Flag.DISCONTINUOUS}
    if flags:
        return Verdict(flags)
    time_ms = max(browser_ms, server_ms - NETWORK_ALLOWANCE_MS)
    return Verdict(flags, time_ms, late=time_ms > browser_ms)


def reason_to_hold(
    *,
    time_ms: int,
    cell_count: int,
    record_ms: int | None,
    claims: int,
    moves: Sequence[Move] = (),
    places: Sequence[Place] = (),
) -> Hold | None:
    """Pass the `moves`, and the cells' `places`, if the chart could be seen beforehand."""
    if time_ms < FASTEST_PLAUSIBLE_MS_A_CELL * cell_count:
        return Hold.TOO_FAST
    if record_ms is not None and claims >= CLAIMS_THAT_SETTLE_A_RECORD and time_ms * 3 < record_ms:
        return Hold.FAR_UNDER_RECORD
    if len(places) >= FEWEST_CELLS_TO_TELL_A_COPY and _is_copied(moves, places, time_ms):
        return Hold.COPIED
    return None


def order_of_entry(moves: Sequence[Move]) -> list[int]:
    """The cells, in the order in which each was first given a number."""
    return list(dict.fromkeys(cell for _, cell, number in moves if number is not None))


def count_corrections(moves: Sequence[Move], cell_count: int) -> int:
    return max(0, sum(number is not None for _, _, number in moves) - cell_count)


def _is_copied(moves: Sequence[Move], places: Sequence[Place], time_ms: int) -> bool:
    moments = [0, *(ms for ms, _, _ in moves), time_ms]
    pauses = (later - earlier for earlier, later in pairwise(moments))
    return (
        count_corrections(moves, len(places)) <= CORRECTIONS_A_CELL * len(places)
        and sum(ms for ms in pauses if ms > GLANCE_MS) <= THINKING_MS_A_CELL * len(places)
        and swept_share([places[cell] for cell in order_of_entry(moves)]) >= SWEPT_SHARE
    )


def swept_share(entered: Sequence[Place]) -> float:
    """The largest share of these places that stand in the order of one sweep of the grid."""
    return max(map(_longest_rise, _sweeps(entered))) / max(1, len(entered))


def _sweeps(entered: Sequence[Place]) -> Iterator[list[Place]]:
    """The places as each sweep ranks them: by rows or columns, from any corner, or to and fro."""
    for places in (entered, [(column, row) for row, column in entered]):
        turns = {line: turn for turn, line in enumerate(sorted({line for line, _ in places}))}
        for down, *along in product((1, -1), repeat=3):
            yield [(down * line, along[turns[line] % 2] * step) for line, step in places]


def _longest_rise(ranks: Sequence[Place]) -> int:
    """The length of the longest rising subsequence."""
    lowest_ends: list[Place] = []
    for rank in ranks:
        length = bisect(lowest_ends, rank)
        lowest_ends[length : length + 1] = [rank]
    return len(lowest_ends)
