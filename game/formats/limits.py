"""How much one file may hold."""

from game.errors import ChartError
from game.kakuro.pattern import LARGEST_SIDE
from game.summandum.grid import SIZES

MEGABYTE = 1024 * 1024
MAX_BYTES = 10 * MEGABYTE
MAX_CHARTS = 5_000
MAX_LINES = 1_100_000
"""More than a spreadsheet can save, and more than the most charts at their tallest."""

MAX_EXTENT = 2 * LARGEST_SIDE
"""Rows or columns of one chart with its title and margins. Past this, no cell is looked at."""

SIZE_LIMIT = (
    f"The size limit is {SIZES[-1]}×{SIZES[-1]} for a Summandum "
    f"and {LARGEST_SIDE}×{LARGEST_SIDE} for a Kakuro."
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


def read_kakuro_side(digits: str) -> int:
    """A stated number of rows or columns that leaves the clue border out."""
    if not (digits.isascii() and digits.isdecimal() and digits.strip("0")):
        raise ChartError(f"“{digits[:20]}” is not a number of rows or columns.")
    if len(digits) > 9 or int(digits) >= LARGEST_SIDE:
        raise ChartError(f"A side of {digits[:20]} cells and a clue is too long. {SIZE_LIMIT}")
    return int(digits)
