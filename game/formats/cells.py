"""From rows of cells as people write them to a grid. The cells tell which game it is."""

import re
from collections.abc import Sequence
from functools import lru_cache
from unicodedata import normalize

from game.errors import ChartError
from game.formats.limits import check_extent
from game.grid import Grid
from game.kakuro.grid import KakuroGrid
from game.kakuro.pattern import refusal
from game.kakuro.tokens import BLOCK, WHITE
from game.summandum.grid import NO_CLUE, SummandumGrid

Rows = Sequence[Sequence[str]]

KAKURO_CELL = re.compile(r"[0-9]*\\[0-9]*|[#.xX]|_+")
_LOOK_ALIKES = str.maketrans("–—−·•", "---..", "\u200b\x1a")
_NUMBER = re.compile(r"\+?[0-9]{1,9}(?:[.,][0-9]+)?(?:[eE][-+]?0?[0-9])?")
_COMMA_CLUE = re.compile(r"([0-9]{0,9}),([0-9]{0,9})")


def read_rows(rows: Rows) -> Grid:
    check_extent(max(map(len, rows)), "columns")
    if _is_comma_grid(rows):
        return _read_comma_grid(rows)
    if is_kakuro(rows):
        return KakuroGrid.from_tokens([[_kakuro_token(cell) for cell in row] for row in rows])
    return SummandumGrid.from_tokens([[summandum_token(cell) for cell in row] for row in rows])


def is_kakuro(rows: Rows) -> bool:
    return any("\\" in cell or cell == "#" for row in rows for cell in row) or _is_comma_grid(rows)


def clue_token(down: int, across: int) -> str:
    """The written form of a block, where 0 or less is no clue."""
    return f"{down if down > 0 else ''}\\{across if across > 0 else ''}"


def stated_size(row: Sequence[str]) -> tuple[int, int] | None:
    """The two numbers of a comma grid's first line."""
    size = re.fullmatch(r"([0-9]{1,9})(?:\.0)? +([0-9]{1,9})(?:\.0)?", " ".join(row).strip())
    return (int(size[1]), int(size[2])) if size else None


def _plain(cell: str) -> str:
    cell = normalize("NFKC", cell[:100]).translate(_LOOK_ALIKES)
    if _NUMBER.fullmatch(cell) and (number := float(cell.replace(",", "."))).is_integer():
        return str(int(number))
    return cell


@lru_cache(maxsize=1024)
def summandum_token(cell: str) -> str:
    cell = _plain(cell)
    return NO_CLUE if cell.strip("_") in ("", "-") else cell


@lru_cache(maxsize=4096)
def _kakuro_token(cell: str) -> str:
    cell = re.sub(r"\s*\\\s*", r"\\", _plain(cell))
    if cell.strip("_") in ("", "x", "X"):
        return WHITE
    return BLOCK if cell == "#" else cell


def _is_comma_grid(rows: Rows) -> bool:
    """Under the size comes the clue border. A sum saved as `4,0` makes no comma grid."""
    if stated_size(rows[0]):
        return len(rows) > 2 and any("," in cell for cell in rows[1])
    return rows[0][0] == "-" and any(cell.endswith(",") for cell in rows[0])


def _read_comma_grid(rows: Rows) -> Grid:
    size = stated_size(rows[0])
    if size is None:
        raise ChartError("A comma grid starts with a line of two numbers: its rows and columns.")
    (height, width), body = size, rows[1:]
    if len(body) != height:
        raise ChartError(f"The first line gives {height} rows, but {len(body)} follow.")
    tokens = []
    for r, row in enumerate(body):
        if len(row) != width:
            raise ChartError(
                f"Row {r + 1} is ragged: it has {len(row)} cells, and the first line gives {width}."
            )
        tokens.append(line := [_comma_token(cell) for cell in row])
        if "" in line:
            c = line.index("")
            cause = f"“{row[c][:20]}” is not a white cell (0), a block (-) or a clue (23,16)"
            raise refusal((r, c), cause)
    return KakuroGrid.from_tokens(tokens)


@lru_cache(maxsize=4096)
def _comma_token(cell: str) -> str:
    """Empty for a cell that has no meaning in a comma grid."""
    if clue := _COMMA_CLUE.fullmatch(cell):
        return clue_token(int(clue[1] or 0), int(clue[2] or 0))
    return {"0": WHITE, "-": BLOCK}.get(_plain(cell), "")
