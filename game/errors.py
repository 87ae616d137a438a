from collections.abc import Iterable, Sized

from game.language import gettext


class ChartError(ValueError):
    """Input that makes no chart. The message is for people, and names the cause and the place."""


class CellError(ChartError):
    """A fault in one cell. Its `place` is a row and a column of the chart, counted from 0."""

    def __init__(self, place: tuple[int, int], cause: str) -> None:
        super().__init__(place, cause)
        self.place, self.cause = place, cause

    def __str__(self) -> str:
        values = {"row": self.place[0] + 1, "column": self.place[1] + 1, "cause": self.cause}
        # Translators: the cause is a whole clause, such as "this is a one-cell run across, and…".
        return gettext("Row %(row)s, column %(column)s: %(cause)s.") % values


def check_width(rows: Iterable[Sized], width: int) -> None:
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            cause = gettext("Row %(row)s is ragged: its length is %(length)s, not %(width)s.")
            raise ChartError(cause % {"row": number, "length": len(row), "width": width})


def printable(text: str) -> str:
    """Messages quote the file. It must not steer a terminal, nor hand PostgreSQL a null."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
