"""Finds a chart's outline among spreadsheet cells, where an empty cell may be part of it or not."""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import inf

from game.errors import ChartError
from game.language import gettext
from game.notation import plain, read_cells
from game.summandum.grid import NO_CLUE, SIZES, SummandumGrid
from game.summandum.solver import search
from game.table import Medium, Rows, Table, filled

GLANCE = 2_000
"""The search budget for telling whether a Summandum can have a certain size."""


@dataclass(frozen=True, slots=True)
class Span:
    """Along one direction: the empty lines before a chart's used cells, those, and the rest."""

    before: int
    used: int
    after: float

    @classmethod
    def of(cls, table: Table) -> "Span":
        used = filled(table.rows)
        after = inf if table.medium is Medium.SHEET else len(table.rows) - used[-1] - 1
        return cls(used[0], used[-1] - used[0] + 1, after)

    @property
    def indexes(self) -> range:
        return range(self.before, self.before + self.used)

    @property
    def room(self) -> float:
        return self.before + self.used + self.after

    def leads(self, size: int) -> list[int]:
        """How many of the empty lines before it may belong to a chart of this size."""
        missing = size - self.used
        return [n for n in range(min(missing, self.before) + 1) if missing - n <= self.after]


@lru_cache(maxsize=1024)
def token(cell: str) -> str:
    cell = plain(cell)
    return NO_CLUE if cell.strip("_") in ("", "-") else cell


def has_dots(rows: Rows) -> bool:
    return any(cell and token(cell) == NO_CLUE for row in rows for cell in row)


def read_outline(table: Table) -> SummandumGrid:
    if table.medium is Medium.TYPED:
        return _read_rows(table.rows)
    down, across = Span.of(table), Span.of(table.turn())
    used = table.pick(down.indexes).turn().pick(across.indexes).turn()
    size = max(down.used, across.used)
    if dotted := has_dots(used.rows):
        packed = used.without_empty_lines()
        is_square = len(packed.rows) == len(packed.rows[0])
        if all(map(all, packed.rows)) and (is_square or all(map(all, used.rows))):
            return read_cells(packed, _read_rows)
    if size not in SIZES:
        if min(down.used, across.used) in SIZES and not all(map(any, used.rows)):
            raise _ask_for_dots()
        return _read_rows(used.rows)
    _refuse_words(used)
    from_corner = table.row_numbers[0] == table.column_numbers[0] == 1
    if size not in (down.room, across.room) or min(down.room, across.room) < size:
        _refuse_stray_line(used if down.used > across.used else used.turn())
    if not dotted:
        if size < min(down.room, across.room, SIZES[-1]):
            size = _choose_size(used.rows, size, spelt_out=across.room == size + 1)
        # Spreadsheets leave a last empty row or column out of CSV.
        if from_corner and down.before == 0 and down.room < size:
            down = replace(down, after=inf)
        if across.before == 0 and across.room < size:
            across = replace(across, after=inf)
    return _read_square(used, size, down, across, from_corner=from_corner)


def _read_rows(rows: Rows) -> SummandumGrid:
    return SummandumGrid.from_tokens([[token(cell) for cell in row] for row in rows])


def _read_square(
    used: Table, size: int, down: Span, across: Span, *, from_corner: bool
) -> SummandumGrid:
    tops, lefts = down.leads(size), across.leads(size)
    if from_corner and down.before in tops and across.before in lefts:
        tops, lefts = [down.before], [across.before]
    if len(tops) != 1 or len(lefts) != 1:
        raise _ask_for_dots()
    grid = read_cells(_square(used, size, tops[0], lefts[0]), _read_rows)
    # Lines that the file does not show are believed only where they make a sound chart.
    unseen = any(span.after == inf and span.used < size for span in (down, across))
    if unseen and _count_solutions(used.rows, size) in (0, 2):
        raise _ask_for_dots()
    return grid


def _refuse_words(used: Table) -> None:
    """A cell that holds no number is at fault whatever the outline, so it is named first."""
    if not all(token(cell) == NO_CLUE or token(cell).isdecimal() for r in used.rows for cell in r):
        read_cells(_square(used, max(len(used.rows), len(used.rows[0])), 0, 0), _read_rows)


def _refuse_stray_line(used: Table) -> None:
    """Where the rows outnumber the columns, an empty one among them may be a slip."""
    size = len(used.rows)
    empty = next((index for index, row in enumerate(used.rows) if not any(row)), None)
    if empty is None or size == len(used.rows[0]):
        return
    if _count_solutions([*used.rows[:empty], *used.rows[empty + 1 :]], size - 1) != 1:
        return
    if _count_solutions(used.rows, size) == 1:
        cause = gettext(
            "%(line)s is empty. Without it this is a sound %(less)s×%(less)s Summandum, and with "
            "it a %(size)s×%(size)s that is also sound. Delete it if it is no part of the chart."
        )
    else:
        cause = gettext(
            "%(line)s is empty. Without it this is a sound %(less)s×%(less)s Summandum, and with "
            "it a %(size)s×%(size)s that is not sound. Delete it if it is no part of the chart."
        )
    line = used.name_row(empty)
    raise _ask_for_dots(
        cause % {"line": line[0].upper() + line[1:], "less": size - 1, "size": size}
    )


def _ask_for_dots(cause: str = "") -> ChartError:
    cause = cause or gettext("Empty rows or columns leave this Summandum’s outline unclear.")
    return ChartError(
        gettext(
            "%(cause)s Put a dot in each cell that has no clue, so that the cells make a square."
        )
        % {"cause": cause}
    )


def _choose_size(used: Rows, size: int, *, spelt_out: bool) -> int:
    """An outer row and an outer column may both be empty. The sums often tell.

    `spelt_out` says that the file's rows are just as long as those of the larger chart.
    """
    smaller, larger = (_count_solutions(used, side) for side in (size, size + 1))
    if smaller == 0 and larger != 0 and spelt_out:
        return size + 1
    if larger == 1 and smaller == 1 and spelt_out:
        cause = gettext(
            "This is a sound %(size)s×%(size)s Summandum, and with an empty outer row and column "
            "also a sound %(more)s×%(more)s."
        )
        raise _ask_for_dots(cause % {"size": size, "more": size + 1})
    if larger == 1 and smaller != 1:
        raise _ask_for_dots()
    return size


def _count_solutions(used: Rows, size: int) -> int | None:
    try:
        return search(size, _read_rows(_pad(used, size, 0, 0)).clues, GLANCE).count
    except ChartError:
        return 0


def _square(used: Table, size: int, top: int, left: int) -> Table:
    return replace(
        used,
        rows=_pad(used.rows, size, top, left),
        row_numbers=[0] * top + list(used.row_numbers),
        column_numbers=[0] * left + list(used.column_numbers),
    )


def _pad(used: Rows, size: int, top: int, left: int) -> Rows:
    square = [[""] * size for _ in range(size)]
    for r, row in enumerate(used, top):
        square[r][left : left + len(row)] = row
    return square
