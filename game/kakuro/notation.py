"""A Kakuro as people write it: as a grid, a puzz.link address or a pzprv3 file."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, pairwise

from game.grid import Grid
from game.kakuro import backslash_grid, comma_grid, puzzlink, pzprv3
from game.kakuro.grid import KakuroGrid
from game.kakuro.pattern import LARGEST_SIDE
from game.kakuro.tokens import WHITE
from game.notation import Document, Notation, Read, plain, read_cells
from game.table import Rows, Table

_CELL = re.compile(r"[#.xX]|_+")
_ACROSS_CLUE = re.compile(r"\\ *0*[1-9]|^[0-9]*,[1-9][0-9]*$")
_DOWN_CLUE = re.compile(r"[1-9]0* *\\|^[1-9][0-9]*,[0-9]*$")
_DIGITS = frozenset("123456789")


class KakuroNotation(Notation):
    grid = KakuroGrid
    largest_side = LARGEST_SIDE

    def is_cell(self, token: str, /) -> bool:
        return self.is_mark(token) or bool(_CELL.fullmatch(token))

    def is_mark(self, token: str) -> bool:
        return backslash_grid.clue_cell(token) is not None

    def claims(self, rows: Rows) -> bool:
        return super().claims(rows) or comma_grid.is_comma_grid(rows)

    def is_heading(self, row: Sequence[str]) -> bool:
        return comma_grid.stated_size(row) is not None

    def continues(self, row: Sequence[str]) -> bool:
        """A chart starts with its clue border, which has no across clue."""
        return any(map(_ACROSS_CLUE.search, row))

    def is_one_chart(self, above: Rows, below: Rows) -> bool:
        return self.continues(next(filter(any, below), ())) or self.is_heading(above[-1])

    def part(self, table: Table) -> Iterable[Table]:
        """No row of a chart is empty, so a gap that a run goes on across is a slip."""
        clue = _DOWN_CLUE if table.turned else _ACROSS_CLUE
        charts: list[list[int]] = []
        for run in table.runs():
            if not charts or not (
                any(map(clue.search, table.rows[run.start]))
                or (not table.turned and self.is_heading(table.rows[charts[-1][-1]]))
            ):
                charts.append([])
            charts[-1] += run
        tables = map(table.pick, charts)
        return tables if table.turned else chain.from_iterable(map(_unstack, tables))

    def strange_cells(self, rows: Rows) -> list[tuple[int, int]]:
        return [
            (r, c)
            for r, row in enumerate(_tokens(rows), int(comma_grid.is_comma_grid(rows)))
            for c, token in enumerate(row)
            if token != WHITE and not self.is_mark(token)
        ]

    def read(self, table: Table) -> Grid:
        table = table.without_empty_lines()
        if comma_grid.is_comma_grid(table.rows):
            comma_grid.check_size(table.rows)
            return read_cells(table.pick(range(1, len(table.rows))), comma_grid.read)
        if comma_grid.stated_size(table.rows[0]) == (len(table.rows) - 1, len(table.rows[-1])):
            table = table.pick(range(1, len(table.rows)))
        return read_cells(table, backslash_grid.read)

    def is_answer(self, rows: Rows) -> bool:
        """Digits stand in runs both across and down, and no run has one twice."""
        body = rows[1:] if self.is_heading(rows[0]) else rows
        cells = [[plain(cell) for cell in row] for row in body]
        runs = [
            list(run)
            for line in (*cells, *zip(*cells, strict=False))
            for is_digit, run in groupby(line, _DIGITS.__contains__)
            if is_digit
        ]
        in_runs = sum(map(len, runs))
        return (
            8 <= in_runs < 2 * sum(map(len, cells))
            and all(len(set(run)) == len(run) for run in runs)
            and 10 * sum(len(run) == 1 for run in runs) <= in_runs
            and not any(cell.isdecimal() and len(cell) > 1 for row in cells for cell in row)
        )

    def find_addresses(self, line: str) -> Iterator[Read]:
        return puzzlink.find_addresses(line)

    def find_documents(self, lines: Sequence[str]) -> Iterator[Document]:
        return pzprv3.find_documents(lines)


def _unstack(table: Table) -> Iterator[Table]:
    """Cut between charts that have nothing between them, as in files that were joined."""
    edges = chain([0], filter(None, _tops(table.rows)), [len(table.rows)])
    return (table.pick(range(*span)) for span in pairwise(edges))


def _tops(rows: Rows) -> Iterable[int]:
    """One chart may have a shaded row too. So unless a size is stated, both sides must be whole."""
    if sized := [index for index, row in enumerate(rows) if comma_grid.stated_size(row)]:
        return sized
    borders = (index for index, row in enumerate(rows) if _is_clue_border(row))
    parts = ((top, _is_whole(rows[top:end])) for top, end in pairwise(chain(borders, [len(rows)])))
    return (top for (_, above), (top, below) in pairwise(parts) if above and below)


def _is_clue_border(row: Sequence[str]) -> bool:
    return not any(map(_ACROSS_CLUE.search, row)) and any(map(_DOWN_CLUE.search, row))


def _is_whole(rows: Rows) -> bool:
    """Whether each column under its clue border has a run, and there are two or more."""
    _, *columns = (column for column, cell in enumerate(rows[0]) if cell)
    clued = {column for row in rows for column, cell in enumerate(row) if _DOWN_CLUE.search(cell)}
    return len(columns) > 1 and clued == set(columns)


def _tokens(rows: Rows) -> Rows:
    if comma_grid.is_comma_grid(rows):
        return [[comma_grid.token(cell) for cell in row] for row in rows[1:]]
    return backslash_grid.tokens(rows)
