"""How much one file may hold."""

from game.errors import ChartError
from game.kinds import NOTATIONS
from game.language import gettext, grouped

MEGABYTE = 1024 * 1024
MAX_BYTES = 10 * MEGABYTE
MAX_CHARTS = 5_000
MAX_LINES = 1_100_000
"""More than a spreadsheet can save, and more than the most charts at their tallest."""

MAX_EXTENT = 2 * max(notation.largest_side for notation in NOTATIONS)
"""Rows or columns of one chart with its title and margins. Past this, no cell is looked at."""


def check_bytes(count: int) -> None:
    if count > MAX_BYTES:
        cause = gettext("The file is over the limit of %(most)s MB.")
        raise ChartError(cause % {"most": MAX_BYTES // MEGABYTE})


def check_chart_count(count: int) -> None:
    if count > MAX_CHARTS:
        cause = gettext("The file is over the limit of %(most)s charts. Split it up.")
        raise ChartError(cause % {"most": grouped(MAX_CHARTS)})


def check_extent(*, rows: int = 0, columns: int = 0) -> None:
    if max(rows, columns) > MAX_EXTENT:
        cause = (
            gettext("This grid has over %(most)s rows. The size limit is: %(limits)s.")
            if rows > MAX_EXTENT
            else gettext("This grid has over %(most)s columns. The size limit is: %(limits)s.")
        )
        limits = (f"{gettext(n.grid.title)} {n.largest_side}×{n.largest_side}" for n in NOTATIONS)
        raise ChartError(cause % {"most": MAX_EXTENT, "limits": ", ".join(limits)})
