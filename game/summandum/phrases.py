"""The words in which hints name headers, edges and lists of things."""

from collections.abc import Iterable


def header(size: int, cell: int) -> str:
    return f"column {cell + 1}" if cell < size else f"row {cell - size + 1}"


def headers(size: int, cells: list[int], last: str) -> str:
    """Headers of one edge: “column 1, 4 or 5”."""
    return listed([header(size, cells[0]), *(cell % size + 1 for cell in cells[1:])], last)


def edge(size: int, cell: int) -> str:
    return "the top edge" if cell < size else "the left edge"


def placed(size: int, cell: int, value: int) -> str:
    return f"{value} in {header(size, cell)}".replace("-", "−")


def listed(things: Iterable[object], last: str = "and") -> str:
    *rest, final = map(str, things)
    return f"{', '.join(rest)} {last} {final}" if rest else final


def sentences(parts: Iterable[str]) -> str:
    return " ".join(f"{part[0].upper()}{part[1:]}." for part in parts)
