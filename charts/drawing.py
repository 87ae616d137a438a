"""A chart as a flat list of simple shapes, which SVG and PDF both paint.

The unit is one cell. The origin is the top left corner, and y runs down.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from charts.game_parts import part_of
from game.grid import Grid
from game.rules import Entries

Place = tuple[int, int]
"""The row and the column of a square."""


class Role(StrEnum):
    """What a shape stands for, in the order of painting. Whoever paints picks the colours."""

    CELL = "cell"
    CROSSING = "crossing"
    BLOCK = "block"
    MARK = "mark"
    RULE = "rule"
    DIAGONAL = "diagonal"
    FRAME = "frame"
    CLUE = "clue"
    BLOCK_CLUE = "block-clue"
    ENTRY = "entry"


@dataclass(frozen=True, slots=True)
class Square:
    """A filled square of side 1."""

    role: Role
    x: int
    y: int


@dataclass(frozen=True, slots=True)
class Line:
    role: Role
    x1: int
    y1: int
    x2: int
    y2: int


@dataclass(frozen=True, slots=True)
class Label:
    """Digits with their centre at x, y. `size` is the font size."""

    role: Role
    x: float
    y: float
    size: float
    text: str


Shape = Square | Line | Label


@dataclass(frozen=True, slots=True)
class Drawing:
    width: int
    height: int
    shapes: tuple[Shape, ...]


def ruled(left: int, top: int, right: int, bottom: int) -> Iterator[Line]:
    for x in range(left, right + 1):
        yield Line(Role.FRAME if x in (left, right) else Role.RULE, x, top, x, bottom)
    for y in range(top, bottom + 1):
        yield Line(Role.FRAME if y in (top, bottom) else Role.RULE, left, y, right, y)


LAYERS = {role: layer for layer, role in enumerate(Role)}


@lru_cache(maxsize=32)
def places_of(grid: Grid) -> list[Place]:
    """The row and column of each cell."""
    places: list[Place] = part_of(grid.kind, "drawing").lay_out(grid)[0]
    return places


def draw(grid: Grid, entries: Entries | None = None, marked: Collection[int] = ()) -> Drawing:
    """The shapes in the order of painting. `marked` holds the numbers of cells to point out."""
    # The places of the cells, in their order, and the shapes of everything else.
    places, shapes = part_of(grid.kind, "drawing").lay_out(grid)
    for cell, (y, x) in enumerate(places):
        shapes.append(Square(Role.MARK if cell in marked else Role.CELL, x, y))
        if entries and entries[cell] is not None:
            shapes.append(Label(Role.ENTRY, x + 0.5, y + 0.5, 0.62, str(entries[cell])))
    shapes.sort(key=lambda shape: LAYERS[shape.role])
    frame = [shape for shape in shapes if isinstance(shape, Line)]
    return Drawing(max(line.x2 for line in frame), max(line.y2 for line in frame), tuple(shapes))


def as_svg(drawing: Drawing, label: str) -> SafeString:
    """For use inside a page. Each role is a class, which desk/drawing.css colours."""
    # Browsers lay out very small fonts badly, so a cell is 100 units here.
    paths: dict[Role, list[str]] = defaultdict(list)
    texts: dict[tuple[Role, float], list[str]] = defaultdict(list)
    for shape in drawing.shapes:
        if isinstance(shape, Square):
            paths[shape.role].append(f"M{shape.x} {shape.y}h1v1h-1z")
        elif isinstance(shape, Line):
            paths[shape.role].append(f"M{shape.x1} {shape.y1}L{shape.x2} {shape.y2}")
        else:
            x, y, number = round(shape.x * 100), round(shape.y * 100), int(shape.text)
            texts[shape.role, shape.size].append(f'<text x="{x}" y="{y}">{number}</text>')
    layers = [
        f'<path class="{role}" transform="scale(100)" d="{"".join(parts)}"/>'
        for role, parts in paths.items()
    ] + [
        f'<g class="{role}" font-size="{round(size * 100)}">{"".join(parts)}</g>'
        for (role, size), parts in texts.items()
    ]
    return format_html(
        '<svg class="drawing" role="img" aria-label="{}" viewBox="-4 -4 {} {}">{}</svg>',
        label,
        drawing.width * 100 + 8,
        drawing.height * 100 + 8,
        mark_safe("".join(layers)),  # noqa: S308  # Only numbers and roles went in.
    )
