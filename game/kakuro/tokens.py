r"""The written form: `.` is white, `\` is a block, and `23\16` is 23 down and 16 across."""

import re
from collections import Counter
from collections.abc import Sequence

from game.errors import CellError
from game.kakuro.pattern import Pattern, Place, Run, check_rectangle
from game.language import gettext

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
            raise CellError(
                run.start,
                gettext("the across run that starts here has no clue")
                if run.across
                else gettext("the down run that starts here has no clue"),
            )
    for (place, direction), clue in printed.items():
        cause = (
            gettext("the across clue %(clue)s has no run of white cells")
            if direction == "across"
            else gettext("the down clue %(clue)s has no run of white cells")
        )
        raise CellError(place, cause % {"clue": clue})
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
                cause = gettext("%(text)s is not a white cell (.), a block (\\) or a clue (23\\16)")
                raise CellError((r, c), cause % {"text": f'"{shown}"'})
            if down := match[1]:
                printed[(r, c), "down"] = int(down)
            if across := match[2]:
                printed[(r, c), "across"] = int(across)
    return printed


def _check_sum(run: Run, clue: int) -> None:
    length = len(run.cells)
    least, most = length * (length + 1) // 2, length * (19 - length) // 2
    if not least <= clue <= most:
        if length == 1:
            reason = gettext("one cell holds between 1 and 9")
        elif least == most:
            reason = gettext("9 different digits add up to 45")
        else:
            reason = gettext("%(count)s different digits add up to between %(least)s and %(most)s")
            reason %= {"count": length, "least": least, "most": most}
        cause = (
            gettext("the across clue %(clue)s is an impossible sum, as %(reason)s")
            if run.across
            else gettext("the down clue %(clue)s is an impossible sum, as %(reason)s")
        )
        raise CellError(run.clue_place, cause % {"clue": clue, "reason": reason})
