"""What a game must provide so that its charts are read from people's files."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import ClassVar, NamedTuple, TypeVar
from unicodedata import normalize

from game.errors import CellError, ChartError
from game.grid import Grid
from game.language import gettext
from game.table import Medium, Rows, Table

Read = Callable[[], Grid]
"""Reads one chart when called, or raises ChartError."""

G = TypeVar("G", bound=Grid)

_LOOK_ALIKES = str.maketrans("–—−·•¥", "---..\\", "\u200b\x1a")
_NUMBER = re.compile(r"\+?[0-9]{1,9}(?:[.,][0-9]+)?(?:[eE][-+]?0?[0-9])?")


class Document(NamedTuple):
    """A chart in a file format of one game. `lines` are the indexes of all that belong to it."""

    lines: range
    read: Read
    author: str = ""
    source: str = ""


class Notation(ABC):
    """The ways in which people write the charts of one game."""

    grid: ClassVar[type[Grid]]
    largest_side: ClassVar[int]

    @abstractmethod
    def is_cell(self, token: str, /) -> bool:
        """Whether the token is one of its cells, whatever stands around it."""

    def is_mark(self, token: str) -> bool:
        """Whether the token is a cell that no other game has."""
        return False

    def claims(self, rows: Rows) -> bool:
        """Whether filled rows have something that only this game's grids have."""
        return any(map(self.is_mark, set().union(*rows)))

    def is_heading(self, row: Sequence[str]) -> bool:
        """Whether a row, though shorter than those below it, may open one of its grids."""
        return False

    def continues(self, row: Sequence[str]) -> bool:
        """Whether the row can only go on with a chart, and start none."""
        return False

    @abstractmethod
    def is_one_chart(self, above: Rows, below: Rows) -> bool:
        """Whether rows that words stand between belong together."""

    @abstractmethod
    def part(self, table: Table) -> Iterable[Table]:
        """Cut a table into its charts, at the empty rows that are no part of one."""

    @abstractmethod
    def strange_cells(self, rows: Rows) -> list[tuple[int, int]]:
        """The row and column of each cell that it cannot read."""

    @abstractmethod
    def read(self, table: Table) -> Grid:
        """The one chart in a table that may have empty margins. Raises ChartError."""

    def is_answer(self, rows: Rows) -> bool:
        """Whether the rows look like one of its charts with the numbers filled in."""
        return False

    def find_addresses(self, line: str) -> Iterator[Read]:
        """The charts that the links in a line spell out."""
        return iter(())

    def find_documents(self, lines: Sequence[str]) -> Iterator[Document]:
        return iter(())


@lru_cache(maxsize=4096)
def plain(cell: str) -> str:
    """A cell without what spreadsheets and word processors do to it, such as `4.0` for 4."""
    cell = normalize("NFKC", cell[:100]).translate(_LOOK_ALIKES)
    if _NUMBER.fullmatch(cell) and (number := float(cell.replace(",", "."))).is_integer():
        return str(int(number))
    return cell


def read_cells(table: Table, read: Callable[[Rows], G]) -> G:
    """Read a table that is exactly one chart. On a sheet, a fault also names the sheet's cell."""
    try:
        return read(table.rows)
    except CellError as error:
        if table.medium is not Medium.SHEET:
            raise
        values = {"fault": error, "cell": table.name_cell(*error.place)}
        raise ChartError(gettext("%(fault)s See %(cell)s.") % values) from error
