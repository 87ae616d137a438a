"""The size of a chart to be made: one number for a square, or columns by rows."""

import re
from dataclasses import dataclass

from game.errors import ChartError

_WRITTEN = re.compile(r"\s*(\d{1,3})\s*(?:(?:[x×*]|by)\s*(\d{1,3})\s*)?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Oblong:
    """Made by `size_of`, so that a square is always a plain number."""

    columns: int
    rows: int

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"


Size = int | Oblong


def size_of(columns: int, rows: int) -> Size:
    return columns if columns == rows else Oblong(columns, rows)


def sides(size: Size) -> tuple[int, int]:
    """Its columns and its rows."""
    return (size.columns, size.rows) if isinstance(size, Oblong) else (size, size)


def dimensions(size: Size) -> str:
    """As people read it: 11×17, or 15×15."""
    return "×".join(map(str, sides(size)))


def read_size(text: str) -> Size:
    """The inverse of both `str` and `dimensions`."""
    written = _WRITTEN.fullmatch(text)
    if not written:
        raise ChartError("A size is a number such as 15, or columns by rows such as 11x17.")
    return size_of(int(written[1]), int(written[2] or written[1]))
