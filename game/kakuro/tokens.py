r"""The written form: `.` is white, `\` is a block, and `23\16` is 23 down and 16 across."""

import re
from collections import Counter
from collections.abc import Sequence

from game.errors import CellError
from game.kakuro.pattern import Pattern, Place, Run, check_rectangle

WHITE = "."
BLOCK = "\\"

Clues = tuple[int | None, ...]
"""A total for each run of a pattern. Only a one-cell run, crossed by a clued one, has none."""

_CLUE_CELL = re.compile(r"([0-9]{0,9})\\([0-9]{0,9})")


def read_tokens(tokens: Sequence[Sequence[str]]) -> tuple[Pattern, Clues]:
    check_rectangle(tokens)
    printed = _read_clue_cells(tokens)
    pattern = Pattern.from_white([[token == WHITE for token in row] for row in tokens])
    clues = tuple(printed.pop((run.clue_place, run.direction), None) for run in pattern.runs)
    unclued = [run for run, clue in zip(pattern.runs, clues, strict=True) if clue is None]
    unclued_starts = Counter(run.start for run in unclued)
    for run in unclued:
        if len(run.cells) > 1 or unclued_starts[run.start] == 2:
            raise CellError(run.start, f"the {run.direction} run that starts here has no clue")
    for (place, direction), clue in printed.items():
        raise CellError(place, f"the {direction} clue {clue} has no run of white cells")
    for run, total in zip(pattern.runs, clues, strict=True):
        if total is not None:
            _check_sum(run, total)
    return pattern, clues


def write_tokens(pattern: Pattern, clues: Clues) -> tuple[tuple[str, ...], ...]:
    rows = [[BLOCK] * pattern.columns for _ in range(pattern.rows)]
    for row, column in pattern.places:
        rows[row][column] = WHITE
    for run, clue in zip(pattern.runs, clues, strict=True):
        if clue is not None:
            row, column = run.clue_place
            token = rows[row][column]
            rows[row][column] = f"{token}{clue}" if run.across else f"{clue}{token}"
    return tuple(map(tuple, rows))


def clue_token(down: int, across: int) -> str:
    """The written form of a block, where 0 or less is no clue."""
    return f"{down if down > 0 else ''}{BLOCK}{across if across > 0 else ''}"


def _read_clue_cells(tokens: Sequence[Sequence[str]]) -> dict[tuple[Place, str], int]:
    printed = {}
    for r, row in enumerate(tokens):
        for c, token in enumerate(row):
            if token in (WHITE, BLOCK):
                continue
            match = _CLUE_CELL.fullmatch(token)
            if match is None:
                shown = token if len(token) <= 20 else f"{token[:20]}…"
                raise CellError(
                    (r, c), f'"{shown}" is not a white cell (.), a block (\\) or a clue (23\\16)'
                )
            for direction, clue in zip(("down", "across"), match.groups(), strict=True):
                if clue:
                    printed[(r, c), direction] = int(clue)
    return printed


def _check_sum(run: Run, clue: int) -> None:
    length = len(run.cells)
    least, most = sum(range(1, length + 1)), sum(range(10 - length, 10))
    if not least <= clue <= most:
        cells = "one cell holds" if length == 1 else f"{length} different digits add up to"
        reach = least if least == most else f"between {least} and {most}"
        raise CellError(
            run.clue_place,
            f"the {run.direction} clue {clue} is an impossible sum, as {cells} {reach}",
        )
