"""Filling a pattern with digits whose clues can be solved without a guess, by annealing.

The board always holds a full set of digits, and the clues are their sums. A move changes a digit
or swaps two, where propagation left notes open; it stands if it leaves little or no more doubt.
"""

import math

import numpy as np

from game.kakuro.digits import ALL_DIGITS
from game.kakuro.pattern import Pattern
from game.kakuro.propagation import (
    COUNT,
    NONE,
    SET_TABLE,
    Array,
    Board,
    enqueue,
    inner,
    kernel,
    new_board,
    propagate,
    record,
    revise,
)
from game.kakuro.tokens import Clues

_HEAT = 3.0
# A knot that outlasts this many moves is shaken loose by a short spell of greater heat.
_PATIENCE, _FEVER_MOVES, _FEVER = 400, 30, 10.0
_SHUFFLES_PER_CELL = 12
_CHANGES_PER_EFFORT = 4
_NEIGHBOUR_CHANCE = 0.25

_DOUBT = np.log2(np.maximum(COUNT, 1), dtype=np.float64)
_LOOSENESS = np.log(np.maximum(np.count_nonzero(SET_TABLE, axis=2), 1))

Move = tuple[int, int, int, int]
"""A cell, its old and its new digit, and the cell that takes the old digit in return, or NONE."""


def fill(
    pattern: Pattern, level: int, budget: int, rng: np.random.Generator, slack: float
) -> Clues | None:
    """Clues that propagation at this level solves, or None once the budget is spent.

    The more `slack`, the more clues with many sets.
    """
    board = new_board(pattern, level)
    # Digits that cycle along the diagonals repeat in no run of up to nine cells.
    digits = np.array([(row + column) % 9 + 1 for row, column in pattern.places])
    spare = board._replace(trail=np.empty_like(board.trail))
    solved = _anneal(board, spare, digits, np.empty_like(digits), budget, slack, rng)
    return tuple(board.runs["clue"].tolist()) if solved else None


@kernel
def _anneal(
    kept: Board,
    tried: Board,
    digits: Array,
    open_cells: Array,
    budget: int,
    slack: float,
    rng: np.random.Generator,
) -> bool:
    """The two boards differ only in their trails: that of the last move kept, and the one tried."""
    state, count = kept.state[0], len(kept.cells)
    for cell in range(count):
        _write(kept, cell, digits[cell])
    for _ in range(_SHUFFLES_PER_CELL * count):
        _try_move(kept, _below(rng, count), slack, rng)
    for run in range(len(kept.runs)):
        enqueue(kept, run)
    move = (NONE, NONE, NONE, NONE)
    doubt, open_count, changes = math.inf, 0, 0
    least_doubt, stalled = math.inf, 0
    while state.effort < budget:
        _replay(tried, kept.trail, changes)
        new_doubt = 0.0
        for cell in range(count):
            new_doubt += _DOUBT[tried.cells[cell].notes]
        if new_doubt == 0:
            return True
        stalled = 0 if new_doubt < least_doubt else stalled + 1
        least_doubt = min(least_doubt, new_doubt)
        fever = _FEVER if stalled % _PATIENCE > _PATIENCE - _FEVER_MOVES else 1.0
        if _accepts(new_doubt - doubt, _HEAT * fever, rng):
            kept, tried = tried, kept
            doubt, open_count, changes = new_doubt, 0, state.changes
            for cell in range(count):
                open_cells[open_count] = cell
                open_count += COUNT[kept.cells[cell].notes] > 1
        else:
            _take_back(kept, move)
        move = (NONE, NONE, NONE, NONE)
        while move[0] == NONE and state.effort < budget:
            cell = _near(kept, open_cells[_below(rng, open_count)], rng)
            move = _try_move(kept, cell, slack * fever, rng)
        for cell in (move[0], move[3]):
            if cell != NONE:
                _suspect_runs(kept, cell)
    return False


@inner
def _replay(board: Board, trail: Array, changes: int) -> None:
    """Propagate after a move, at little more than the cost of copying the last trail.

    An old change is copied unless its run is suspect, and then that run is revised afresh. Runs
    whose clues moved are suspect, and so is any with a cell that has more notes than it had at this
    point of the old trail. The work thus spreads only as far as the move really matters.
    """
    board.state[0].changes = 0
    board.state[0].effort += changes // _CHANGES_PER_EFFORT
    for index in range(len(board.cells)):
        board.cells[index].notes = ALL_DIGITS
    previous_run = NONE
    for index in range(changes):
        change = trail[index]
        cell = board.cells[change.cell]
        if board.runs[change.run].suspect:
            if change.run != previous_run:
                revise(board, change.run)
            if cell.notes & ~change.after:
                _suspect_runs(board, change.cell)
        elif cell.notes & ~change.after:
            record(board, change.cell, change.run, cell.notes & change.after)
        previous_run = change.run
    for index in range(len(board.runs)):
        if board.runs[index].suspect:
            board.runs[index].suspect = False
            enqueue(board, index)
    propagate(board)


@inner
def _suspect_runs(board: Board, index: int) -> None:
    cell = board.cells[index]
    board.runs[cell.across].suspect = board.runs[cell.down].suspect = True


@inner
def _try_move(board: Board, index: int, slack: float, rng: np.random.Generator) -> Move:
    """Give a cell a random digit, swapping it with a neighbour that has it. NONEs if that fails.

    Moves towards clues with many sets are mostly dropped here, before they cost a propagation.
    """
    board.state[0].effort += 2
    cell = board.cells[index]
    old, new = cell.digit, 1 + _below(rng, 9)
    beside, below = _holder(board, cell.across, new), _holder(board, cell.down, new)
    other = max(beside, below)
    if other != NONE:
        crossing = board.cells[other].down if other == beside else board.cells[other].across
        if min(beside, below) != NONE or _holder(board, crossing, old) != NONE:
            return NONE, NONE, NONE, NONE
    move = (index, old, new, other)
    if _accepts(_write(board, index, new) + _write(board, other, old), slack, rng):
        return move
    _take_back(board, move)
    return NONE, NONE, NONE, NONE


@inner
def _take_back(board: Board, move: Move) -> None:
    index, old, new, other = move
    _write(board, index, old)
    _write(board, other, new)


@inner
def _write(board: Board, index: int, digit: int) -> float:
    """Set a digit and its two clues. Gives how much looser that makes them."""
    looser = 0.0
    if index != NONE:
        cell = board.cells[index]
        for run in (board.runs[cell.across], board.runs[cell.down]):
            looser -= _looseness(run.length, run.clue)
            run.clue += digit - cell.digit
            looser += _looseness(run.length, run.clue)
        cell.digit = digit
    return looser


@inner
def _looseness(length: int, clue: int) -> float:
    # Halfway through a swap, a run repeats a digit and its sum can be out of range.
    return float(_LOOSENESS[length, min(clue, _LOOSENESS.shape[1] - 1)])


@inner
def _holder(board: Board, index: int, digit: int) -> int:
    """The cell of a run that has the digit, or NONE."""
    run = board.runs[index]
    holder = NONE
    for position in range(run.length):
        if board.cells[run.cells[position]].digit == digit:
            holder = run.cells[position]
    return holder


@inner
def _near(board: Board, index: int, rng: np.random.Generator) -> int:
    """Mostly the cell itself, and sometimes another in one of its runs."""
    if rng.random() < _NEIGHBOUR_CHANCE:
        cell = board.cells[index]
        run = board.runs[cell.across if rng.random() < 0.5 else cell.down]
        index = run.cells[_below(rng, run.length)]
    return index


@inner
def _accepts(rise: float, heat: float, rng: np.random.Generator) -> bool:
    return rise <= 0 or rng.random() < math.exp(-rise / heat)


@inner
def _below(rng: np.random.Generator, limit: int) -> int:
    return int(rng.random() * limit)
