"""Grids that start with their size, and whose clues are `down,across`."""

import re
from collections.abc import Sequence
from functools import lru_cache

from game.errors import CellError, ChartError, check_width
from game.kakuro.grid import KakuroGrid
from game.kakuro.tokens import BLOCK, WHITE, clue_token
from game.language import gettext
from game.notation import plain
from game.table import Rows

_CLUE = re.compile(r"([0-9]{0,9}),([0-9]{0,9})")
_SIZE = re.compile(r"([0-9]{1,9})(?:\.0)? +([0-9]{1,9})(?:\.0)?")


def stated_size(row: Sequence[str]) -> tuple[int, int] | None:
    size = _SIZE.fullmatch(" ".join(row).strip())
    return (int(size[1]), int(size[2])) if size else None


def is_comma_grid(rows: Rows) -> bool:
    """Under the size comes the clue border. A sum saved as `4,0` makes no comma grid."""
    if stated_size(rows[0]):
        return len(rows) > 2 and any("," in cell for cell in rows[1])
    return rows[0][0] == "-" and any(cell.endswith(",") for cell in rows[0])


def check_size(rows: Rows) -> None:
    size = stated_size(rows[0])
    if size is None:
        raise ChartError(
            gettext("A comma grid starts with a line of two numbers: its rows and columns.")
        )
    (height, width), body = size, rows[1:]
    if len(body) != height:
        cause = gettext("The first line gives %(height)s rows, but %(count)s follow.")
        raise ChartError(cause % {"height": height, "count": len(body)})
    check_width(body, width)


def read(body: Rows) -> KakuroGrid:
    """Read the rows below the size."""
    tokens = [[token(cell) for cell in row] for row in body]
    for r, row in enumerate(tokens):
        if "" in row:
            c = row.index("")
            cause = gettext("“%(text)s” is not a white cell (0), a block (-) or a clue (23,16)")
            raise CellError((r, c), cause % {"text": body[r][c][:20]})
    return KakuroGrid.from_tokens(tokens)


@lru_cache(maxsize=4096)
def token(cell: str) -> str:
    """Empty for a cell that has no meaning in a comma grid."""
    if clue := _CLUE.fullmatch(cell):
        return clue_token(int(clue[1] or 0), int(clue[2] or 0))
    return {"0": WHITE, "-": BLOCK}.get(plain(cell), "")
