"""The rules of fair times, as pure functions."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

CLOCK_TOLERANCE_MS = 2000
NETWORK_ALLOWANCE_MS = 500

FASTEST_PLAUSIBLE_MS_A_CELL = 200
CLAIMS_THAT_SETTLE_A_RECORD = 10

Move = tuple[int, int, int | None]
"""Milliseconds since the opening, the cell, and its new number."""


class Flag(StrEnum):
    """Why a time stays local. Where several are set, the first here is the one given."""

    ASSISTED = "assisted"
    INTERRUPTED = "interrupted"
    DISCONTINUOUS = "discontinuous"


class Hold(StrEnum):
    """Why a curator should see a claim before the board does."""

    TOO_FAST = "too_fast"
    FAR_UNDER_RECORD = "far_under_record"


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
    *, time_ms: int, cell_count: int, record_ms: int | None, claims: int
) -> Hold | None:
    if time_ms < FASTEST_PLAUSIBLE_MS_A_CELL * cell_count:
        return Hold.TOO_FAST
    if record_ms is not None and claims >= CLAIMS_THAT_SETTLE_A_RECORD and time_ms * 3 < record_ms:
        return Hold.FAR_UNDER_RECORD
    return None
