"""Carving a handsome pattern out of a white rectangle, by annealing.

A row or column is a mask of its white squares. A frame of blocks stands all round them.
"""

import math

import numpy as np

from game.kakuro.pattern import LARGEST_SIDE, LONGEST_RUN, Pattern
from game.kakuro.propagation import Array, inner, kernel
from game.sizes import Size, sides

# The floors are those of published charts. Smaller sizes have no room for so long a mean run.
WHITE_SHARE = 0.72
MEAN_RUN, MEAN_RUN_FROM_SQUARES = 3.3, 100

_SWEEPS = 60
_FIRST_HEAT, _LAST_HEAT = 1.6, 0.4

# What a pattern pays for each flaw. Fields of white make a unique fill rare, and clumps and bars
# of blocks look heavy. Each of those is a height, a width and a price.
_FIELDS = ((3, 3, 0.7), (4, 4, 2.0))
_CLUMPS = ((2, 2, 1.0), (1, 4, 1.0), (4, 1, 1.0))
_FAULT = 7.0
_OFF_QUOTA = 1.5
_RUN_COSTS = np.array(
    [0, _FAULT, 0.15, 0, 0, 0, 0, 0, 0.1, 0.1, *(_FAULT + np.arange(LARGEST_SIDE))]
)


def carve(size: Size, rng: np.random.Generator) -> Pattern:
    """A pattern with half-turn symmetry, connected white cells and runs of two to nine."""
    width, height = (side - 1 for side in sides(size))
    white_quota = math.ceil(WHITE_SHARE * width * height)
    mean_run = MEAN_RUN if width * height >= MEAN_RUN_FROM_SQUARES else 2.0
    while True:
        rows, columns = _white_lines(height, width), _white_lines(width, height)
        if _anneal(rows, columns, np.zeros_like(rows), white_quota, mean_run, rng):
            lines = rows[:-1].tolist()
            return Pattern.from_white([[line >> c & 1 for c in range(width + 1)] for line in lines])


def _white_lines(count: int, length: int) -> Array:
    return np.array([0, *[((1 << length) - 1) << 1] * count, 0])


@kernel
def _anneal(
    rows: Array,
    columns: Array,
    reached: Array,
    white_quota: int,
    mean_run: float,
    rng: np.random.Generator,
) -> bool:
    """Flip opposite squares in pairs, never parting the white cells. True if the result is fit."""
    height, width = len(rows) - 2, len(columns) - 2
    whites, runs = height * width, height + width
    steps = _SWEEPS * height * width
    penalty = math.inf
    for step in range(steps):
        heat = _FIRST_HEAT + (_LAST_HEAT - _FIRST_HEAT) * step / steps
        row, column = divmod(int(rng.random() * height * width), width)
        cost, more_whites, more_runs = _flip_pair(rows, columns, row + 1, column + 1)
        off_quota = abs(whites + more_whites - white_quota - 1)
        off_quota += max(0, runs + more_runs - int(2 * white_quota / mean_run))
        rise = cost + _OFF_QUOTA * off_quota - penalty
        if rise < -heat * math.log(1 - rng.random()) and _is_connected(rows, reached):
            whites += more_whites
            runs += more_runs
            penalty = _OFF_QUOTA * off_quota
        else:
            _toggle(rows, columns, row + 1, column + 1)
            if 2 * row + 1 != height or 2 * column + 1 != width:
                _toggle(rows, columns, height - row, width - column)
    for lines in (rows, columns):
        for line in range(1, len(lines) - 1):
            if not _is_sound(lines[line]):
                return False
    return whites >= white_quota and 2 * whites >= mean_run * runs


@inner
def _toggle(rows: Array, columns: Array, row: int, column: int) -> None:
    rows[row] ^= 1 << column
    columns[column] ^= 1 << row


@inner
def _flip_pair(rows: Array, columns: Array, row: int, column: int) -> tuple[float, int, int]:
    """Flip a square and its opposite. Gives the change in cost, in white cells and in runs."""
    bottom, right = len(rows) - 1, len(columns) - 1
    sign = -1 if rows[row] >> column & 1 else 1
    squares = 1 if 2 * row == bottom and 2 * column == right else 2
    cost, runs = 0.0, 0
    for _ in range(squares):
        line = rows[row]
        rows[row] = line | 1 << column
        for height, width, price in _FIELDS:
            cost += price * _count_covering(rows, right, row, column, height, width, 0)
        rows[row] = line & ~(1 << column)
        for height, width, price in _CLUMPS:
            cost -= price * _count_covering(rows, right, row, column, height, width, -1)
        rows[row] = line
        _toggle(rows, columns, row, column)
        for line, at in ((rows[row], column), (columns[column], row)):
            before = after = 0
            while line >> (at - before - 1) & 1:
                before += 1
            while line >> (at + after + 1) & 1:
                after += 1
            cost += _RUN_COSTS[before + 1 + after] - _RUN_COSTS[before] - _RUN_COSTS[after]
            runs += 1 - (before > 0) - (after > 0)
        row, column = bottom - row, right - column
    return sign * cost, sign * squares, sign * runs


@inner
def _count_covering(
    rows: Array, right: int, row: int, column: int, height: int, width: int, invert: int
) -> int:
    """How many white rectangles of a shape cover a square; or with `invert` -1, shaded ones."""
    bottom = len(rows) - 1
    full = (1 << width) - 1
    count = 0
    for top in range(max(1, row - height + 1), min(row, bottom - height) + 1):
        shared = -1
        for line in range(top, top + height):
            shared &= rows[line] ^ invert
        for left in range(max(1, column - width + 1), min(column, right - width) + 1):
            count += shared >> left & full == full
    return count


@inner
def _is_connected(rows: Array, reached: Array) -> bool:
    """Flood from one white cell of the first row."""
    for row in range(len(rows)):
        reached[row] = 0
    reached[1] = rows[1] & -rows[1]
    spreading = True
    while spreading:
        spreading = False
        for row in range(1, len(rows) - 1):
            wet = rows[row] & (reached[row - 1] | reached[row] | reached[row + 1])
            while rows[row] & ~wet & (wet << 1 | wet >> 1):
                wet |= rows[row] & (wet << 1 | wet >> 1)
            spreading |= wet != reached[row]
            reached[row] = wet
    dry = 0
    for row in range(len(rows)):
        dry |= rows[row] ^ reached[row]
    return dry == 0


@inner
def _is_sound(line: int) -> bool:
    """Whether a line has runs, and all of two to nine cells."""
    overlong = line
    for _ in range(LONGEST_RUN):
        overlong &= overlong >> 1
    return line != 0 and overlong == 0 and line & ~(line << 1 | line >> 1) == 0
