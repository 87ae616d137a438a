"""The registry of games, and the written form in which their charts are stored."""

from threading import Lock

from cachetools import LRUCache, cached

from game.grid import Grid
from game.kakuro.notation import KakuroNotation
from game.notation import Notation
from game.summandum.notation import SummandumNotation

NOTATIONS: tuple[Notation, ...] = (SummandumNotation(), KakuroNotation())
KINDS: dict[str, type[Grid]] = {notation.grid.kind: notation.grid for notation in NOTATIONS}


def write_grid(grid: Grid) -> str:
    return "\n".join(" ".join(row) for row in grid.tokens)


def _weight(grid: Grid) -> int:
    return 100 + sum(map(len, grid.tokens))


# Bounded by squares and not by charts, since the largest takes 2.5 MB.
@cached(LRUCache(60_000, getsizeof=_weight), lock=Lock())
def load_grid(kind: str, text: str) -> Grid:
    """The inverse of `write_grid`. Text from people goes through `game.formats` instead."""
    return KINDS[kind].from_tokens([line.split() for line in text.splitlines()])
