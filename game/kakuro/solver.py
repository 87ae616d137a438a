"""Counting a chart's solutions, up to two, within a budget."""

from collections.abc import Sequence

import numpy as np

from game.grid import Search
from game.kakuro.digits import ALL_DIGITS
from game.kakuro.pattern import Pattern
from game.kakuro.propagation import (
    COUNT,
    HARD,
    NO_CLUE,
    NONE,
    Array,
    Board,
    enqueue,
    inner,
    kernel,
    new_board,
    propagate,
    record,
)
from game.kakuro.tokens import Clues

BUDGET = 100_000_000
"""In cells revised, so that the verdict is the same on every machine. Two or three seconds."""

_FIRST_RESTART = 60
_SCANS_PER_EFFORT = 16


def search(pattern: Pattern, clues: Clues, budget: int = BUDGET) -> Search:
    """Any clue may be None, as in a half-made chart: that run's digits then only differ."""
    if not _totals_agree(pattern, clues):
        return Search(())
    return _search(_clued_board(pattern, clues), budget)[0]


def search_noting_guesses(pattern: Pattern, clues: Clues, budget: int) -> tuple[Search, bool]:
    """Also gives whether crossing off came to a stop, so that the search had to guess."""
    return _search(_clued_board(pattern, clues), budget)


def search_notes(
    pattern: Pattern, clues: Clues, notes: Sequence[int], budget: int
) -> tuple[Search, int]:
    """Search within the given notes. Also gives the run that broke most often."""
    board = _clued_board(pattern, clues)
    board.cells["notes"] = notes
    return _search(board, budget)[0], int(board.runs["breaks"].argmax())


def _totals_agree(pattern: Pattern, clues: Clues) -> bool:
    """Across and down add up the same digits. A search can take for ever to see that they don't."""
    runs = zip(pattern.runs, clues, strict=True)
    surplus = sum(clue if run.across else -clue for run, clue in runs if clue)
    return surplus == 0 or None in clues


def _clued_board(pattern: Pattern, clues: Clues) -> Board:
    board = new_board(pattern, HARD)
    board.runs["clue"] = np.frombuffer(bytes([clue or NO_CLUE for clue in clues]), np.uint8)
    return board


def _search(board: Board, budget: int) -> tuple[Search, bool]:
    solutions = np.zeros((2, len(board.cells)), np.uint8)
    guesses = np.full(len(board.cells), NONE)
    found, within_budget = _backtrack(board, solutions, guesses, budget)
    return Search(tuple(map(tuple, solutions[:found].tolist())), within_budget), guesses[0] != NONE


@kernel
def _backtrack(board: Board, solutions: Array, guesses: Array, budget: int) -> tuple[int, bool]:
    """Guess a digit; when a run breaks, take the guess back and cross it off.

    Guesses go where runs have broken most, and the search restarts at growing intervals, so it
    works on the knot of a chart rather than on every way of filling the loose parts around it.
    `guesses` holds the place on the trail of each guess in force.
    """
    state = board.state[0]
    for run in range(len(board.runs)):
        enqueue(board, run)
    found = depth = dead_ends = 0
    patience = _FIRST_RESTART
    while state.effort < budget:
        if propagate(board):
            cell = _choose_cell(board)
            if cell != NONE:
                guesses[depth] = state.changes
                depth += 1
                _restrict(board, cell, _choose_digit(board, cell))
                continue
            found += _keep_if_new(board, solutions, found)
        if found == 2 or depth == 0:
            return found, True
        dead_ends += 1
        if dead_ends > patience and depth > 1:
            depth = dead_ends = 0
            patience += patience // 4
            _undo(board, guesses[0])
        else:
            depth -= 1
            _undo(board, guesses[depth])
            guess = board.trail[guesses[depth]]
            _restrict(board, guess.cell, guess.before ^ guess.after)
    return found, False


@inner
def _choose_cell(board: Board) -> int:
    """The open cell with the fewest notes for the number of times that its runs broke."""
    board.state[0].effort += len(board.cells) // _SCANS_PER_EFFORT
    best, best_notes, best_breaks = NONE, 1, 0
    for index in range(len(board.cells)):
        cell = board.cells[index]
        notes = COUNT[cell.notes]
        if notes > 1:
            breaks = 1 + board.runs[cell.across].breaks + board.runs[cell.down].breaks
            if breaks * best_notes > best_breaks * notes:
                best, best_notes, best_breaks = index, notes, breaks
    return best


@inner
def _choose_digit(board: Board, index: int) -> int:
    """As a mask, the note nearest the cell's last digit, or at first the mean of its runs."""
    cell = board.cells[index]
    aim = float(cell.digit or 5)
    for run in (board.runs[cell.across], board.runs[cell.down]):
        if cell.digit == 0 and run.clue != NO_CLUE:
            aim += run.clue / run.length - 5
    best = 0
    for digit in range(1, 10):
        if cell.notes >> (digit - 1) & 1 and (best == 0 or abs(digit - aim) < abs(best - aim)):
            best = digit
    return 1 << (best - 1)


@inner
def _restrict(board: Board, index: int, notes: int) -> None:
    cell = board.cells[index]
    record(board, index, cell.across, notes)
    enqueue(board, cell.across)
    enqueue(board, cell.down)


@inner
def _undo(board: Board, changes: int) -> None:
    """Go back along the trail. Cells remember their digits, so a restart loses little."""
    state = board.state[0]
    while state.changes > changes:
        state.changes -= 1
        change = board.trail[state.changes]
        cell = board.cells[change.cell]
        if COUNT[cell.notes] == 1:
            cell.digit = _digit_of(cell.notes)
        cell.notes = change.before


@inner
def _keep_if_new(board: Board, solutions: Array, found: int) -> bool:
    """Write down the full board. After a restart it may be the first solution over again."""
    new = found == 0
    for index in range(len(board.cells)):
        solutions[found, index] = _digit_of(board.cells[index].notes)
        new |= solutions[found, index] != solutions[0, index]
    return new


@inner
def _digit_of(single: int) -> int:
    return int(COUNT[(2 * single - 1) & ALL_DIGITS])
