"""How much one file may hold."""

from game.errors import ChartError
from game.kinds import NOTATIONS

MEGABYTE = 1024 * 1024
MAX_BYTES = 10 * MEGABYTE
MAX_CHARTS = 5_000
MAX_LINES = 1_100_000
"""More than a spreadsheet can save, and more than the most charts at their tallest."""

MAX_EXTENT = 2 * max(notation.largest_side for notation in NOTATIONS)
"""Rows or columns of one chart with its title and margins. Past this, no cell is looked at."""

SIZE_LIMIT = "The size limit is {}.".format(
    " and ".join(f"{n.largest_side}×{n.largest_side} for a {n.grid.title}" for n in NOTATIONS)
)


def check_bytes(count: int) -> None:
    if count > MAX_BYTES:
        raise ChartError(f"The file is over the limit of {MAX_BYTES // MEGABYTE} MB.")


def check_chart_count(count: int) -> None:
    if count > MAX_CHARTS:
        raise ChartError(f"The file is over the limit of {MAX_CHARTS:,} charts. Split it up.")


def check_extent(count: int, of: str) -> None:
    if count > MAX_EXTENT:
        raise ChartError(f"This grid has over {MAX_EXTENT} {of}. {SIZE_LIMIT}")
