from collections.abc import Callable
from typing import NamedTuple

from game.grid import Grid


class Found(NamedTuple):
    """A chart found in a file but not yet read, so that too many are refused before the work.

    `where` is its line or sheet, if it has one.
    """

    where: str
    read: Callable[[], Grid]
    slug: str = ""
    author: str = ""
    source: str = ""
