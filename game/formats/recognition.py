"""Tells which game a grid belongs to, or that it belongs to none."""

from contextlib import suppress

from game.errors import ChartError
from game.formats.limits import check_extent
from game.grid import Grid
from game.kinds import NOTATIONS
from game.language import gettext
from game.notation import Notation
from game.table import Rows, Table


def likeliest(rows: Rows) -> Notation:
    """The game that has its mark in these filled rows, or else that has most of their cells."""
    for notation in NOTATIONS:
        if notation.claims(rows):
            return notation
    cells = set().union(*rows) - {""}
    return max(NOTATIONS, key=lambda notation: sum(map(notation.is_cell, cells)))


def read_table(table: Table) -> Grid:
    """Read a table that holds one chart, unless it is something else."""
    used = table.without_empty_lines()
    check_extent(columns=max(map(len, used.rows)))
    notation = likeliest(used.rows)
    if answered := next((game for game in NOTATIONS if game.is_answer(used.rows)), None):
        with suppress(ChartError):
            if (grid := notation.read(table)).search().count != 0:
                return grid
        raise ChartError(
            gettext(
                "This is a notation that is not known. It looks like the answer grid of a "
                "%(game)s, whereas a chart has its clues and nothing filled in."
            )
            % {"game": gettext(answered.grid.title)}
        )
    try:
        return notation.read(table)
    except ChartError:
        refuse_unknown(used, notation)
        raise


def refuse_unknown(table: Table, notation: Notation) -> None:
    """A chart has a slip or two. With many cells unread, no one of them is the cause."""
    strange = notation.strange_cells(table.rows)
    count = sum(bool(cell) for row in table.rows for cell in row)
    if 2 * len(strange) > count or (len(strange) > 2 and 5 * len(strange) > count):
        row, column = strange[0]
        raise ChartError(
            gettext(
                "This is a notation that is not known. Much of it cannot be read as a chart, "
                "starting with “%(text)s” in %(place)s."
            )
            % {"text": table.rows[row][column][:20], "place": table.name_cell(row, column)}
        )
