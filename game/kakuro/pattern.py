"""A chart's shape: which squares are white, and the runs that they form."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain, compress
from typing import NamedTuple, Self

from game.errors import CellError, ChartError, check_width
from game.language import gettext

LARGEST_SIDE = 128
LONGEST_RUN = 9

Place = tuple[int, int]
"""A row and a column, counted from 0 at the corner of the clue border."""

# All charts share these numbers and their places, of which one file may have millions.
_CELLS = tuple(range(LARGEST_SIDE**2))


def name_place(place: Place) -> str:
    return f"row {place[0] + 1}, column {place[1] + 1}"


def check_rectangle(rows: Sequence[Sequence[object]]) -> None:
    width = len(rows[0]) if rows else 0
    if max(len(rows), width) > LARGEST_SIDE:
        cause = gettext("The chart is %(size)s, and the limit for a Kakuro is %(most)s×%(most)s.")
        raise ChartError(cause % {"size": f"{width}×{len(rows)}", "most": LARGEST_SIDE})
    check_width(rows, width)


class Run(NamedTuple):
    """An unbroken line of white cells."""

    across: bool
    start: Place
    cells: tuple[int, ...]

    @property
    def direction(self) -> str:
        return "across" if self.across else "down"

    @property
    def clue_place(self) -> Place:
        row, column = self.start
        return (row, column - 1) if self.across else (row - 1, column)


@dataclass(frozen=True, slots=True)
class Pattern:
    """White cells row by row, and their runs: all across, then all down, each in reading order."""

    rows: int
    columns: int
    places: tuple[Place, ...]
    runs: tuple[Run, ...]

    @classmethod
    def from_white(cls, white: Sequence[Sequence[bool]]) -> Self:
        check_rectangle(white)
        places = tuple(chain(*(compress(_places_in(r), row) for r, row in enumerate(white))))
        if not places:
            raise ChartError(gettext("The chart has no white cell."))
        runs = _find_runs(white, places)
        for run in runs:
            if len(run.cells) > LONGEST_RUN:
                cause = (
                    gettext(
                        "the across run that starts here has %(count)s cells, "
                        "and a run holds at most nine"
                    )
                    if run.across
                    else gettext(
                        "the down run that starts here has %(count)s cells, "
                        "and a run holds at most nine"
                    )
                )
                raise CellError(run.start, cause % {"count": len(run.cells)})
        return cls(len(white), len(white[0]), places, runs)

    def check_playable(self) -> None:
        for run in self.runs:
            if min(run.clue_place) < 0:
                raise CellError(
                    run.start,
                    gettext("a white cell in the first row or column leaves no room for a clue"),
                )
            if len(run.cells) == 1:
                raise CellError(
                    run.start,
                    gettext("this is a one-cell run across, and a run needs two to nine cells")
                    if run.across
                    else gettext("this is a one-cell run down, and a run needs two to nine cells"),
                )


@cache
def _places_in(row: int) -> tuple[Place, ...]:
    return tuple((row, column) for column in range(LARGEST_SIDE))


def _find_runs(white: Sequence[Sequence[bool]], places: Sequence[Place]) -> tuple[Run, ...]:
    across: list[list[int]] = []
    down: list[list[int]] = []
    latest_down: dict[int, list[int]] = {}
    for cell, (row, column) in zip(_CELLS, places, strict=False):
        if not (column and white[row][column - 1]):
            across.append([])
        if not (row and white[row - 1][column]):
            down.append([])
            latest_down[column] = down[-1]
        across[-1].append(cell)
        latest_down[column].append(cell)
    return tuple(
        Run(lines is across, places[line[0]], tuple(line))
        for lines in (across, down)
        for line in lines
    )
