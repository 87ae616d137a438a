from typing import NamedTuple

from game.errors import ChartError
from game.grid import Grid
from game.notation import Read


class Found(NamedTuple):
    """A chart found in a file but not yet read, so that too many are refused before the work.

    `where` is its line or sheet, if it has one.
    """

    where: str
    read: Read
    slug: str = ""
    author: str = ""
    source: str = ""
    status: str = ""
    publish_at: str = ""


def refused(where: str, cause: str) -> Found:
    """Something that stands where a chart would, and is already known to make none."""

    def read() -> Grid:
        raise ChartError(cause)

    return Found(where, read)
