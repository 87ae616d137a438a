"""Kakuro in the file format of the puzz.link editor, whose clue cells are `across,down`."""

import re

from game.errors import ChartError
from game.formats.cells import clue_token
from game.formats.limits import MAX_EXTENT, read_kakuro_side
from game.grid import Grid
from game.kakuro.grid import KakuroGrid
from game.kakuro.pattern import refusal
from game.kakuro.tokens import BLOCK, WHITE

HEADING = re.compile(r"\s*pzprv3(?:\.\d)?\s*(?:/|$)", re.IGNORECASE)
_NUMBER = r"(-1|[0-9]{1,9})"


def read_pzprv3(text: str) -> Grid:
    lines = [line.strip() for line in re.split(r"/\n|[/\n]", text, maxsplit=MAX_EXTENT)]
    if len(lines) < 4:
        raise ChartError("The pzprv3 file is cut short before its size.")
    if lines[1].lower() != "kakuro":
        raise ChartError(f"This pzprv3 file is for “{lines[1][:20]}”. Only Kakuro can be read.")
    height, width = (read_kakuro_side(side) + 1 for side in lines[2:4])
    rows = [line.split() for line in lines[4 : 4 + height]]
    if len(rows) < height:
        raise ChartError(f"The pzprv3 file is cut short: it has {len(rows)} of its {height} rows.")
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise ChartError(f"Row {number} is ragged: it has {len(row)} cells, not {width}.")
    return KakuroGrid.from_tokens(
        [[_token(cell, r, c) for c, cell in enumerate(row)] for r, row in enumerate(rows)]
    )


def _token(cell: str, row: int, column: int) -> str:
    if row == column == 0:
        return BLOCK
    if row == 0 or column == 0:
        if not re.fullmatch(_NUMBER, cell):
            raise refusal((row, column), f"the border has “{cell[:20]}” where a number should be")
        return clue_token(int(cell), 0) if row == 0 else clue_token(0, int(cell))
    if cell == ".":
        return WHITE
    if clue := re.fullmatch(f"{_NUMBER},{_NUMBER}", cell):
        return clue_token(down=int(clue[2]), across=int(clue[1]))
    raise refusal((row, column), f"“{cell[:20]}” is not a white cell (.) or a clue (across,down)")
