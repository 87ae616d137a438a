"""Finds a chart's outline among spreadsheet cells, where an empty cell may be part of it or not."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf

from game.errors import ChartError
from game.formats.cells import Rows, is_kakuro, read_rows, summandum_token
from game.grid import Grid
from game.summandum.grid import NO_CLUE, SIZES, SummandumGrid
from game.summandum.solver import search

ASK_FOR_DOTS = (
    "Empty rows or columns leave it unclear where this Summandum begins and ends. "
    "Put a dot in each cell that has no clue."
)
GLANCE = 2_000
"""The search budget for telling which of two sizes a Summandum can have."""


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
        return [
            lead for lead in range(min(missing, self.before) + 1) if missing - lead <= self.after
        ]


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
    size = max(down.used, across.used)
    if is_kakuro(used) or size not in SIZES or (all(map(all, used)) and down.used == across.used):
        return read_rows(used)
    dotted = any(cell and summandum_token(cell) == NO_CLUE for row in used for cell in row)
    if not dotted and size < min(down.room, across.room, SIZES[-1]):
        size = _choose_size(used, size, spelt_out=across.room == size + 1)
    if from_corner and not dotted and down.before == 0 and down.room == size - 1:
        # Spreadsheets leave a last empty row out of CSV, and likewise a last column.
        down = Span(0, down.used, inf)
    if not dotted and across.before == 0 and across.room == size - 1:
        across = Span(0, across.used, inf)
    spans = down, across
    leads = [span.leads(size) for span in spans]
    if from_corner and all(span.before in lead for span, lead in zip(spans, leads, strict=True)):
        leads = [[span.before] for span in spans]
    # Two outer lines with no clue could trade headers, so they more likely show a damaged file.
    guessed = endless and min(down.used, across.used) < size - 1
    if guessed or any(len(lead) != 1 for lead in leads):
        raise ChartError(
            f"{ASK_FOR_DOTS} A Summandum is square, and these cells span "
            f"{down.used} rows and {across.used} columns."
        )
    return read_rows(_pad(used, size, leads[0][0], leads[1][0]))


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
