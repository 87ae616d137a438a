"""Finds a chart's outline among spreadsheet cells, where an empty cell may be part of it or not."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf

from game.errors import ChartError
from game.formats.cells import Rows, is_kakuro, read_rows, summandum_token
from game.grid import Grid
from game.summandum.grid import NO_CLUE, SIZES, SummandumGrid
from game.summandum.solver import search

ASK_FOR_DOTS = (
    "Empty rows or columns leave it unclear where this Summandum begins and ends. "
    "Put a dot in each cell that has no clue, so that the cells make a square."
)
GLANCE = 2_000
"""The search budget for telling whether a Summandum can have a certain size."""


@dataclass(frozen=True, slots=True)
class Span:
    """Along one direction: the empty lines before a chart's used cells, those, and the rest."""

    before: int
    used: int
    after: float

    @classmethod
    def of(cls, filled: Sequence[bool], *, endless: bool) -> "Span":
        before, after = filled.index(True), filled[::-1].index(True)
        return cls(before, len(filled) - before - after, inf if endless else after)

    @property
    def room(self) -> float:
        return self.before + self.used + self.after

    def leads(self, size: int) -> list[int]:
        """How many of the empty lines before it may belong to a chart of this size."""
        missing = size - self.used
        return [n for n in range(min(missing, self.before) + 1) if missing - n <= self.after]


def read_sheet(rows: Rows, *, endless: bool, from_corner: bool) -> Grid:
    """Read equally long rows that hold one chart.

    A workbook's sheet is `endless`, whereas CSV spells its empty cells out. Rows that start
    `from_corner` have nothing above them in their file.
    """
    down = Span.of([any(row) for row in rows], endless=endless)
    across = Span.of([any(column) for column in zip(*rows, strict=True)], endless=endless)
    used = [
        row[across.before : across.before + across.used]
        for row in rows[down.before : down.before + down.used]
    ]
    filled = [row for row in used if any(row)]
    dotted = any(cell and summandum_token(cell) == NO_CLUE for row in used for cell in row)
    if is_kakuro(filled) or (dotted and all(map(all, filled)) and len(filled) == across.used):
        return read_rows(filled)
    size = max(down.used, across.used)
    if size not in SIZES:
        return read_rows(used)
    if not dotted:
        if size < min(down.room, across.room, SIZES[-1]):
            size = _choose_size(used, size, spelt_out=across.room == size + 1)
        # Spreadsheets leave a last empty row or column out of CSV.
        if from_corner and down.before == 0 and down.room < size:
            down = replace(down, after=inf)
        if across.before == 0 and across.room < size:
            across = replace(across, after=inf)
    if grid := _read_square(used, size, down, across, from_corner=from_corner):
        return grid
    if dotted and all(map(all, used)):
        return read_rows(used)  # Dots cannot help, so it is refused for its shape.
    raise ChartError(ASK_FOR_DOTS)


def _read_square(
    used: Rows, size: int, down: Span, across: Span, *, from_corner: bool
) -> Grid | None:
    """None where its outline is unclear."""
    tops, lefts = down.leads(size), across.leads(size)
    if from_corner and down.before in tops and across.before in lefts:
        tops, lefts = [down.before], [across.before]
    if len(tops) != 1 or len(lefts) != 1:
        return None
    grid = read_rows(_pad(used, size, tops[0], lefts[0]))
    # Lines that the file does not show are believed only where they make a sound chart.
    unseen = any(span.after == inf and span.used < size for span in (down, across))
    return None if unseen and _count_solutions(used, size) in (0, 2) else grid


def _choose_size(used: Rows, size: int, *, spelt_out: bool) -> int:
    """An outer row and an outer column may both be empty. The sums often tell.

    `spelt_out` says that the file's rows are just as long as those of the larger chart.
    """
    smaller, larger = (_count_solutions(used, side) for side in (size, size + 1))
    if smaller == 0 and larger != 0 and spelt_out:
        return size + 1
    if larger == 1 and (smaller != 1 or spelt_out):
        raise ChartError(ASK_FOR_DOTS)
    return size


def _count_solutions(used: Rows, size: int) -> int | None:
    try:
        tokens = [[summandum_token(cell) for cell in row] for row in _pad(used, size, 0, 0)]
        return search(size, SummandumGrid.from_tokens(tokens).clues, GLANCE).count
    except ChartError:
        return 0


def _pad(used: Rows, size: int, top: int, left: int) -> Rows:
    square = [[""] * size for _ in range(size)]
    for r, row in enumerate(used, top):
        square[r][left : left + len(row)] = row
    return square
