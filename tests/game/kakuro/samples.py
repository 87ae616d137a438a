"""Charts for the tests: a few of our own, random ones, and the published ones."""

from functools import cache

from game.formats.reading import read_charts
from game.kakuro.grid import KakuroGrid
from game.kakuro.pattern import Pattern
from tests.published import published


def parse(text):
    return KakuroGrid.from_tokens([line.split() for line in text.strip().splitlines()])


def draw(picture):
    return [[square == "." for square in row] for row in picture.split()]


def empty(grid):
    return [None] * grid.rules.cell_count


TINY = parse(r"""
    \  4\ 6\
    \3 .  .
    \7 .  .
""")

NEEDS_A_TRIAL = parse(r"""
    \   7\    31\ \    16\ 11\
    \8  .     .   21\8 .   .
    \22 .     .   .    .   .
    \   14\20 .   .    .   15\
    \35 .     .   .    .   .
    \15 .     .   \7   .   .
""")

NEEDS_TRIALS_WITHIN_TRIALS = parse(r"""
    \   \    23\   12\   \     30\  10\  4\
    \   \9   .     .     22\10 .    .    .
    \   7\37 .     .     .     .    .    .
    \11 .    .     22\16 .     .    14\  4\
    \34 .    .     .     .     .    .    .
    \   10\  14\12 .     .     10\5 .    .
    \21 .    .     .     .     .    .    \
    \15 .    .     .     \12   .    .    \
""")


def stripes(size, period):
    """A pattern with a block in every `period` squares of each row and column."""
    return Pattern.from_white(
        [[r and c and (3 * r + c) % period for c in range(size)] for r in range(size)]
    )


def fill_at_random(pattern, rng):
    """The clues of a random filling, which are nearly always loose."""
    neighbours = [set() for _ in pattern.places]
    for run in pattern.runs:
        for cell in run.cells:
            neighbours[cell] |= set(run.cells) - {cell}
    digits = [(row + column) % 9 + 1 for row, column in pattern.places]
    for _ in range(3):
        for cell, others in enumerate(neighbours):
            digits[cell] = rng.choice(sorted(set(range(1, 10)) - {digits[o] for o in others}))
    return KakuroGrid(pattern, tuple(sum(digits[c] for c in run.cells) for run in pattern.runs))


def obeys(rules, digits):
    return all(
        sum(digits[cell] for cell in group.cells) == group.total
        and len({digits[cell] for cell in group.cells}) == len(group.cells)
        for group in rules.groups
    )


@cache
def published_charts():
    """Each published chart's name, grid and solution."""
    return [
        (
            puzzle["id"],
            read_charts(puzzle["problem"])[0].grid,
            tuple(int(token) for token in puzzle["solution"].split()[2:] if token != "-"),
        )
        for puzzle in published("kakuro")
    ]
