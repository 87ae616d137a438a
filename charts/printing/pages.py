"""Which chart goes where on which page. Lengths are in points, from the bottom left."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice
from typing import NamedTuple

from reportlab.lib.pagesizes import landscape
from reportlab.lib.units import mm

Size = tuple[float, float]

COLUMNS_AND_ROWS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
MARGIN = 14 * mm
FOOTER = 6 * mm
GAP = 7 * mm
CAPTION = 11 * mm
LARGEST_CELL = 22 * mm


class Slot(NamedTuple):
    """The room for a chart and, above it, its caption."""

    left: float
    top: float
    width: float
    height: float

    def cell_for(self, size: Size) -> float:
        """The side of a cell, for a drawing of so many cells across and down."""
        return min(self.width / size[0], (self.height - CAPTION) / size[1], LARGEST_CELL)


@dataclass(frozen=True, slots=True)
class Page:
    paper: Size
    slots: dict[int, Slot]
    """By the index of the chart."""


def _slots(paper: Size, per_page: int) -> list[Slot]:
    columns, rows = COLUMNS_AND_ROWS[per_page]
    across = (paper[0] - 2 * MARGIN + GAP) / columns
    down = (paper[1] - 2 * MARGIN - FOOTER + GAP) / rows
    return [
        Slot(MARGIN + column * across, paper[1] - MARGIN - row * down, across - GAP, down - GAP)
        for row in range(rows)
        for column in range(columns)
    ]


def lay_out(
    sizes: Sequence[Size], *, paper: Size, per_page: int, least_cell: float
) -> Iterator[Page]:
    """In order. Charts whose cells would be under `least_cell` go fewer to a page."""
    layouts = {count: _slots(paper, count) for count in COLUMNS_AND_ROWS if count <= per_page}

    def most_a_page(index: int) -> int:
        """Or 0, if it is cramped even by itself."""
        roomy = (n for n, slots in layouts.items() if slots[0].cell_for(sizes[index]) >= least_cell)
        return max(roomy, default=0)

    for count, run in groupby(range(len(sizes)), most_a_page):
        while indices := list(islice(run, count or 1)):  # It goes on where it was.
            if count:
                yield Page(paper, dict(zip(indices, layouts[count], strict=False)))
            else:
                turned = _best_way_up(paper, sizes[indices[0]])
                yield Page(turned, {indices[0]: _slots(turned, 1)[0]})


def _best_way_up(paper: Size, size: Size) -> Size:
    return max(paper, landscape(paper), key=lambda way: _slots(way, 1)[0].cell_for(size))
