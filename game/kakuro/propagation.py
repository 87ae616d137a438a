"""Compiled crossing-off, shared by the solver and the generator.

Each cell has notes: a mask of the digits still open to it. Revising a run crosses off notes, writes
each change on a trail, and queues the crossing runs. No level here is stronger than the explainer's
level of the same name, so the explainer finishes whatever these kernels finish.
"""

import inspect
import sys
import zlib
from collections.abc import Callable
from itertools import chain
from typing import Any, NamedTuple, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from game.kakuro.digits import ALL_DIGITS, DIGITS, LARGEST_CLUE, SETS
from game.kakuro.pattern import LONGEST_RUN, Pattern

Array = NDArray[Any]
Kernel = TypeVar("Kernel", bound=Callable[..., Any])

EASY, MEDIUM, HARD = range(3)
NO_CLUE = 0
NONE = -1


def _record_type(*numbers: str, per_cell: tuple[str, ...] = ()) -> np.dtype[Any]:
    """Every field has the type of a kernel's own integers, so that no function compiles twice."""
    lists = [(name, np.int64, LONGEST_RUN) for name in per_cell]
    return np.dtype([*((name, np.int64) for name in numbers), *lists], align=True)


CELL = _record_type("notes", "digit", "across", "down")
RUN = _record_type(
    "length", "clue", "queued", "next_queued", "suspect", "breaks", per_cell=("cells",)
)
CHANGE = _record_type("cell", "run", "before", "after")
STATE = _record_type(
    "level",
    "changes",
    "effort",
    "first_queued",
    "last_queued",
    # Working space for the open cells of the run that is being revised.
    per_cell=("open_cells", "open_notes", "tried", "fitting"),
)

COUNT = np.array([len(digits) for digits in DIGITS], np.uint8)
# Each list of sets ends with a 0.
SET_TABLE = np.zeros(
    (LONGEST_RUN + 1, LARGEST_CLUE + 1, max(map(len, SETS.values())) + 1), np.int64
)
for (_length, _clue), _sets in SETS.items():
    if _clue:
        SET_TABLE[_length, _clue, : len(_sets)] = _sets


class Board(NamedTuple):
    cells: Array
    runs: Array
    trail: Array
    state: Any


def kernel(function: Kernel) -> Kernel:
    """Compile for calls from Python."""
    # Numba's cache notices edits to a kernel's own file only, and kernels build on this one.
    function.__qualname__ += f"_{zlib.crc32(inspect.getsource(sys.modules[__name__]).encode()):x}"
    return cast("Kernel", numba.njit(function, cache=True, nogil=True))


def inner(function: Kernel) -> Kernel:
    """Compile for calls from kernels alone. It allocates nothing, so it counts no references."""
    return numba.extending.register_jitable(forceinline=True, _nrt=False)(function)


def new_board(pattern: Pattern, level: int) -> Board:
    """A board with every note open and no clues yet."""
    count = len(pattern.places)
    lines = [run.cells for run in pattern.runs]
    state = np.zeros(1, STATE)
    # A change crosses off at least one of a cell's nine notes.
    board = Board(
        np.zeros(count, CELL), np.zeros(len(lines), RUN), np.empty(9 * count, CHANGE), state
    )
    members = np.fromiter(chain.from_iterable(lines), np.int64, 2 * count)
    _wire(board, bytes(map(len, lines)), members, level)
    return board


@kernel
def _wire(board: Board, lengths: bytes, members: Array, level: int) -> None:
    board.state[0].level = level
    board.state[0].first_queued = NONE
    member = 0
    for index in range(len(lengths)):
        run = board.runs[index]
        run.length = lengths[index]
        for position in range(run.length):
            run.cells[position] = members[member]
            cell = board.cells[members[member]]
            cell.notes = ALL_DIGITS
            if member < len(board.cells):
                cell.across = index
            else:
                cell.down = index
            member += 1


@inner
def enqueue(board: Board, index: int) -> None:
    state, run = board.state[0], board.runs[index]
    if run.queued:
        return
    run.queued = True
    run.next_queued = NONE
    if state.first_queued == NONE:
        state.first_queued = index
    else:
        board.runs[state.last_queued].next_queued = index
    state.last_queued = index


@inner
def record(board: Board, cell: int, run: int, notes: int) -> None:
    """Give a cell fewer notes, on the word of one of its runs."""
    change = board.trail[board.state[0].changes]
    board.state[0].changes += 1
    change.cell, change.run = cell, run
    change.before, change.after = board.cells[cell].notes, notes
    board.cells[cell].notes = notes


@inner
def _fit_set(state: Any, count: int, digits: int) -> None:
    """Add to `fitting` the notes that survive if the open cells take just these digits.

    Within one set, a cell with one note claims that digit, and a digit with one place takes it.
    """
    for i in range(count):
        state.tried[i] = state.open_notes[i] & digits
    changed = True
    while changed:
        once = twice = claimed = 0
        for i in range(count):
            notes = state.tried[i]
            single = notes if notes & (notes - 1) == 0 else 0
            if notes == 0 or claimed & single:
                return
            claimed |= single
            twice |= once & notes
            once |= notes
        if once != digits:
            return
        changed = False
        if claimed == digits & ~twice:
            break
        for i in range(count):
            notes = state.tried[i]
            homeless = notes & ~twice
            if homeless & (homeless - 1):
                return
            if notes & (notes - 1):
                state.tried[i] = homeless or notes & ~claimed
                changed = True
    for i in range(count):
        state.fitting[i] |= state.tried[i]


@inner
def revise(board: Board, index: int) -> bool:
    """Cross off what one run rules out. False if the run can no longer be made.

    EASY keeps the digits of the sets that suit the run's settled cells. MEDIUM also fits those sets
    to the open cells' notes, but acts only where that settles a cell. HARD acts on all of it.
    """
    state, run = board.state[0], board.runs[index]
    state.effort += run.length
    placed = count = 0
    for position in range(run.length):
        notes = board.cells[run.cells[position]].notes
        if notes & (notes - 1):
            state.open_cells[count] = run.cells[position]
            state.open_notes[count] = notes
            state.fitting[count] = 0
            count += 1
        elif placed & notes:
            return False
        else:
            placed |= notes
    if run.clue == NO_CLUE:
        return _keep_distinct(board, index, count, placed)
    return _keep_sets(board, index, count, placed)


@inner
def _keep_distinct(board: Board, index: int, count: int, placed: int) -> bool:
    for i in range(count):
        notes = board.state[0].open_notes[i] & ~placed
        if notes == 0:
            return False
        _narrow(board, index, i, notes, True)
    return True


@inner
def _keep_sets(board: Board, index: int, count: int, placed: int) -> bool:
    state, run = board.state[0], board.runs[index]
    allowed = 0
    for digits in SET_TABLE[run.length, run.clue]:
        if digits == 0:
            break
        if digits & placed == placed:
            if count == 0:
                return True
            allowed |= digits ^ placed
            if state.level != EASY:
                _fit_set(state, count, digits ^ placed)
    if allowed == 0 or (state.level != EASY and state.fitting[0] == 0):
        return False
    for i in range(count):
        notes = state.fitting[i]
        if state.level != HARD and COUNT[notes] != 1:
            notes = state.open_notes[i] & allowed
        _narrow(board, index, i, notes, state.level != HARD)
    return True


@inner
def _narrow(board: Board, index: int, i: int, notes: int, look_again: bool) -> None:
    """Give the run's i-th open cell these notes. `look_again` if settling it tells the run more."""
    state = board.state[0]
    if notes != state.open_notes[i]:
        cell = board.cells[state.open_cells[i]]
        record(board, state.open_cells[i], index, notes)
        enqueue(board, cell.across + cell.down - index)
        if look_again and COUNT[notes] == 1:
            enqueue(board, index)


@inner
def propagate(board: Board) -> bool:
    """Empty the queue. False if a run broke, which is counted in that run's `breaks`."""
    state = board.state[0]
    sound = True
    while state.first_queued != NONE:
        index = state.first_queued
        run = board.runs[index]
        state.first_queued = run.next_queued
        run.queued = False
        if sound and not revise(board, index):
            run.breaks += 1
            sound = False
    return sound
