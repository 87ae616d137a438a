"""The words in which hints name headers and edges."""

from game.prose import listed


def header(size: int, cell: int) -> str:
    return f"column {cell + 1}" if cell < size else f"row {cell - size + 1}"


def headers(size: int, cells: list[int], last: str) -> str:
    """Headers of one edge: “column 1, 4 or 5”."""
    return listed([header(size, cells[0]), *(cell % size + 1 for cell in cells[1:])], last)


def edge(size: int, cell: int) -> str:
    return "the top edge" if cell < size else "the left edge"


def placed(size: int, cell: int, value: int) -> str:
    return f"{value} in {header(size, cell)}".replace("-", "−")
