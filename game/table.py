"""Cells as a file holds them, before any game has read them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import groupby, zip_longest
from string import ascii_uppercase
from typing import Self

from game.language import gettext

Rows = Sequence[Sequence[str]]


class Medium(Enum):
    TYPED = auto()
    """Spaces part the cells, so none is empty. Rows may differ in length."""

    SEPARATED = auto()
    """As CSV, which spells its empty cells out."""

    SHEET = auto()
    """A workbook's sheet, whose empty cells go on without end."""


@dataclass(frozen=True, slots=True)
class Table:
    """Rows, with the numbers that the file gives them and their columns, from 1.

    In a table that is `turned`, the rows are the file's columns.
    """

    rows: Rows
    row_numbers: Sequence[int]
    column_numbers: Sequence[int]
    medium: Medium
    turned: bool = False

    def pick(self, indexes: Iterable[int]) -> Self:
        picked = list(indexes)
        return replace(
            self,
            rows=[self.rows[index] for index in picked],
            row_numbers=[self.row_numbers[index] for index in picked],
        )

    def turn(self) -> Self:
        columns = list(zip_longest(*self.rows, fillvalue=""))
        numbers = self.column_numbers[: len(columns)]
        return type(self)(columns, numbers, self.row_numbers, self.medium, not self.turned)

    def without_empty_rows(self) -> Self:
        return self.pick(filled(self.rows))

    def without_empty_lines(self) -> Self:
        if self.medium is Medium.TYPED:
            return self.without_empty_rows()
        return self.without_empty_rows().turn().without_empty_rows().turn()

    def runs(self) -> list[range]:
        """The indexes of the rows that stand together, between empty ones."""
        runs, start = [], 0
        for used, rows in groupby(map(any, self.rows)):
            stop = start + len(list(rows))
            if used:
                runs.append(range(start, stop))
            start = stop
        return runs

    def name_row(self, index: int) -> str:
        number = self.row_numbers[index]
        is_sheet = self.medium is Medium.SHEET
        if self.turned:
            return gettext("column %(name)s") % {"name": _letters(number) if is_sheet else number}
        # Translators: of a sheet, and of a text.
        name = gettext("row %(name)s") if is_sheet else gettext("line %(name)s")
        return name % {"name": number}

    def name_cell(self, row: int, column: int) -> str:
        if self.medium is Medium.SHEET:
            name = f"{_letters(self.column_numbers[column])}{self.row_numbers[row]}"
            # Translators: of a sheet, such as B4.
            return gettext("cell %(name)s") % {"name": name}
        return self.name_row(row)


def filled(rows: Rows) -> list[int]:
    """The indexes of the rows that are not empty."""
    return [index for index, row in enumerate(rows) if any(row)]


def extent(rows: Rows) -> tuple[int, int]:
    """The height and the width of the used cells."""
    down = filled(rows)
    across = filled(list(zip_longest(*(rows[index] for index in down))))
    return (down[-1] - down[0] + 1, across[-1] - across[0] + 1) if down else (0, 0)


def _letters(number: int) -> str:
    before, last = divmod(number - 1, len(ascii_uppercase))
    return (_letters(before) if before else "") + ascii_uppercase[last]
