"""Which chart goes where on which page. Lengths are in points, from the bottom left."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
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
    """In order. A chart whose cells would be under `least_cell` has a page to itself."""
    slots, page = _slots(paper, per_page), Page(paper, {})
    for index, size in enumerate(sizes):
        is_cramped = slots[0].cell_for(size) < least_cell
        if page.slots and (is_cramped or len(page.slots) == per_page):
            yield page
            page = Page(paper, {})
        if is_cramped:
            turned = max(paper, landscape(paper), key=lambda way: _slots(way, 1)[0].cell_for(size))
            yield Page(turned, {index: _slots(turned, 1)[0]})
        else:
            page.slots[index] = slots[len(page.slots)]
    if page.slots:
        yield page
