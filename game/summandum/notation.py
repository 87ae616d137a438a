"""A Summandum as people write it: a square of sums, with dots or empty cells between them."""

from dataclasses import replace
from itertools import groupby

from game.grid import Grid
from game.notation import Notation
from game.summandum.grid import NO_CLUE, SIZES, SummandumGrid
from game.summandum.outline import has_dots, read_outline, token
from game.table import Rows, Table, extent, filled


class SummandumNotation(Notation):
    grid = SummandumGrid
    largest_side = SIZES[-1]

    def is_cell(self, cell: str, /) -> bool:
        written = token(cell)
        return written == NO_CLUE or (written.isdecimal() and len(written) <= 3)

    def is_one_chart(self, above: Rows, below: Rows) -> bool:
        height, width = extent([*above, *below])
        return height <= width

    def part(self, table: Table) -> list[Table]:
        """An empty row may be a row with no clue, so only the shape tells."""
        runs = table.runs()
        if len(runs) == 1 or _may_be_one(table.rows):
            return [table]
        return _part_evenly(table) or _part_at_whole_charts(table)

    def strange_cells(self, rows: Rows) -> list[tuple[int, int]]:
        return [
            (r, c)
            for r, row in enumerate(rows)
            for c, cell in enumerate(row)
            if cell and not self.is_cell(cell)
        ]

    def read(self, table: Table) -> Grid:
        return read_outline(table)


def _may_be_one(rows: Rows) -> bool:
    height, width = extent(rows)
    cells = [sum(map(bool, row)) for row in rows if any(row)]
    return height <= width + 1 or cells == [len(cells)] * len(cells)


def _part_evenly(table: Table) -> list[Table]:
    """Charts of one size, one below the other, with the same gap between each two."""
    used, across = filled(table.rows), filled(table.turn().rows)
    columns = range(across[0], across[-1] + 1)
    if len(columns) not in SIZES:
        return []

    def starts(top: int, gap: int, side: int) -> range:
        """Of each chart, if that leaves none with two empty rows and no clue in a gap."""
        tops = range(top, used[-1] + 1, side + gap)
        heights = [len(filled(table.rows[top : top + side])) for top in tops]
        return tops if sum(heights) == len(used) and min(heights) >= side - 1 else range(0)

    tops = {used[0], max(0, used[0] - 1)}
    ways = [way for top in tops for gap in (1, 2) if (way := starts(top, gap, len(columns)))]
    # The usual way, from the top with one empty row between, goes before any other.
    if not (chosen := starts(0, 1, len(columns)) or (ways[0] if len(ways) == 1 else None)):
        columns = range(len(table.rows[used[0]]))
        chosen = starts(0, 1, len(columns))
    return [_dotted(table, range(top, top + len(columns)), columns) for top in chosen]


def _dotted(table: Table, rows: range, columns: range) -> Table:
    """A square whose outline is settled. Its last row may lie past the end of the table."""
    cells = [table.rows[r] if r < len(table.rows) else () for r in rows]
    numbers = list(table.row_numbers[rows.start : rows.stop])
    return replace(
        table,
        rows=[[(row[c] if c < len(row) else "") or NO_CLUE for c in columns] for row in cells],
        row_numbers=numbers + [numbers[-1] + 1] * (len(rows) - len(numbers)),
        column_numbers=table.column_numbers[columns.start : columns.stop],
    )


def _part_at_whole_charts(table: Table) -> list[Table]:
    """Rows that plainly make a chart are one. What lies between two such stays together."""
    runs = table.runs()
    charts = []
    for is_whole, group in groupby(runs, lambda run: _is_whole(table.rows[run.start : run.stop])):
        if is_whole:
            charts += list(group)
        else:
            first, *others = group
            stop = (others[-1] if others else first).stop
            # The empty row on either side may be its own.
            charts.append(range(max(0, first.start - 1), min(stop + 1, len(table.rows))))
    return [table.pick(chart) for chart in charts]


def _is_whole(rows: Rows) -> bool:
    height, width = extent(rows)
    if all(sum(map(bool, row)) == width for row in rows) and has_dots(rows):
        return height > 1
    return height == width and (width == max(map(len, rows)) or width > 3)
