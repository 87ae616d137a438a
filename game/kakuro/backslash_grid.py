r"""Grids whose clues are `down\across`. The runs show how the other cells are spelt."""

import re
from collections import Counter
from functools import lru_cache

from game.kakuro.grid import KakuroGrid
from game.kakuro.tokens import BLOCK, WHITE, clue_token
from game.notation import plain
from game.table import Rows

_CLUE = re.compile(r"(?:-1?|([0-9]{1,9}))?\s*\\\\?\s*(?:-1?|([0-9]{1,9}))?")
_FILLER = re.compile(r"0|[^\s0-9]{0,2}|([^\s0-9])\1+")
"""What may stand for a white cell or a block. A digit is an answer, and a word is a slip."""


def read(rows: Rows) -> KakuroGrid:
    return KakuroGrid.from_tokens(tokens(rows))


def tokens(rows: Rows) -> Rows:
    """The written form. A cell that has no meaning stays as it is."""
    cells = [list(map(_usual, row)) for row in rows]
    meanings = _meanings(cells)
    return [[meanings.get(cell, cell) for cell in row] for row in cells]


@lru_cache(maxsize=4096)
def clue_cell(cell: str) -> str | None:
    """The written form of a cell with a backslash, where 0 or a dash is no clue."""
    clue = _CLUE.fullmatch(plain(cell))
    return clue_token(int(clue[1] or 0), int(clue[2] or 0)) if clue else None


@lru_cache(maxsize=4096)
def _usual(cell: str) -> str:
    if re.fullmatch(r"_+", cell := plain(cell)):
        return "_"
    return BLOCK if re.fullmatch(r"#+", cell) else clue_cell(cell) or cell


def _meanings(cells: Rows) -> dict[str, str]:
    """What follows a clue is white. What else stands in the clue border is a block."""
    after_clue: list[str] = []
    for r, row in enumerate(cells):
        below = cells[r + 1] if r + 1 < len(cells) else ()
        for c, cell in enumerate(row):
            if BLOCK in cell and cell != BLOCK:
                down, _, across = cell.partition(BLOCK)
                after_clue += row[c + 1 : c + 2] if across else ()
                after_clue += below[c : c + 1] if down else ()
    meanings = dict.fromkeys((WHITE, "", "_", "x", "X"), WHITE)
    for cell, _ in Counter(after_clue).most_common(1):
        if _is_filler(cell):
            meanings[cell] = WHITE
    for cell in {*cells[0], *(row[0] for row in cells)}.difference(after_clue):
        if _is_filler(cell):
            meanings[cell] = BLOCK
    return meanings


def _is_filler(cell: str) -> bool:
    return BLOCK not in cell and bool(_FILLER.fullmatch(cell))
