"""Kakuro in the addresses of puzz.link and its relatives. They are parsed, never fetched."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from string import ascii_lowercase, ascii_uppercase, digits
from urllib.parse import unquote

from game.errors import ChartError
from game.grid import Grid
from game.kakuro.grid import KakuroGrid
from game.kakuro.pzprv3 import read_pzprv3, read_side
from game.kakuro.tokens import BLOCK, WHITE, clue_token
from game.language import gettext
from game.notation import Read

_ADDRESS = re.compile(
    r"""
    (?: (?:puzz\.link|pzv\.jp) /[\w./]{0,20} (?:\?|%3F)  # Of any game, so that it is refused.
      | \? (?= (?:type=\w+&(?:amp;)?)? (?:m\+)? (?:kakuro(?:_[a-z]+)?|pzprv3[.0-9]*) (?:/|%2F) )
      | (?<![^\s"',;|]) (?= kakuro(?:_[a-z]+)? / (?:v:|\d+/\d+/) )
    )
    (?:type=\w+&(?:amp;)?)?
    (?: (?P<file> pzprv3[^\s"';|<>()&\#]* ) | (?P<query> [^\s"',;|<>()\[\]&\#]* ) )
    | /kakuro (?:\.html\?pzpr= | /s[ac]/\w+\.html\?) /? (?P<applet> [\w./-]* )
    """,
    re.IGNORECASE | re.VERBOSE,
)
_GAME = re.compile(r"(?:m\+)?kakuro(?:_edit|_play|_test)?", re.IGNORECASE)
_VALUES = digits + ascii_lowercase[:10] + ascii_uppercase
_WHITES = ascii_lowercase[10:]


def find_addresses(line: str) -> Iterator[Read]:
    for match in _ADDRESS.finditer(line):
        if match["file"]:  # As "Duplicate the board" writes it.
            yield partial(read_pzprv3, unquote(match["file"]))
        else:
            query = match["query"] if match["applet"] is None else f"kakuro/{match['applet']}"
            yield partial(read_query, query)


def read_query(query: str) -> Grid:
    game, *parts = unquote(query).rstrip("/").split("/")
    if not _GAME.fullmatch(game):
        cause = gettext("This address is for “%(game)s”. Only Kakuro addresses can be read.")
        raise ChartError(cause % {"game": game[:20]})
    if parts and (parts[0].startswith("v:") or parts[0].isalpha()):
        cause = gettext(
            "This address has the variant flag “%(flag)s”, so its rules may not be "
            "those of Kakuro. If they are, take the flag out."
        )
        raise ChartError(cause % {"flag": parts[0][:20]})
    if len(parts) != 3:
        raise ChartError(
            gettext("A puzz.link address ends in kakuro/COLUMNS/ROWS/CELLS. This one does not.")
        )
    columns, rows = map(read_side, parts[:2])
    body = iter(parts[2])
    cells = _read_cells(body, columns * rows)
    inner = [cells[start : start + columns] for start in range(0, len(cells), columns)]
    top = [clue_token(_value(_take(body)), 0) if cell == WHITE else BLOCK for cell in inner[0]]
    for row in inner:
        row.insert(0, clue_token(0, _value(_take(body))) if row[0] == WHITE else BLOCK)
    if rest := "".join(body).rstrip(".:!?*`"):  # It may end a sentence.
        cause = gettext("The address goes on after its last clue, with “%(text)s”.")
        raise ChartError(cause % {"text": rest[:20]})
    return KakuroGrid.from_tokens([[BLOCK, *top], *inner])


def _read_cells(body: Iterator[str], count: int) -> list[str]:
    cells: list[str] = []
    while len(cells) < count:
        letter = _take(body)
        if letter in _WHITES:
            cells += [WHITE] * (_WHITES.index(letter) + 1)
        elif letter == ".":
            cells.append(BLOCK)
        else:
            cells.append(clue_token(_value(letter), _value(_take(body))))
    if len(cells) > count:
        cause = gettext("The address lists more than the %(count)s cells of its size.")
        raise ChartError(cause % {"count": count})
    return cells


def _take(body: Iterator[str]) -> str:
    if letter := next(body, None):
        return letter
    raise ChartError(
        gettext("The address is cut short: it ends before all its cells and clues are given.")
    )


def _value(letter: str) -> int:
    if letter != "-" and letter not in _VALUES:
        cause = gettext("The address has “%(text)s” where a clue should be.")
        raise ChartError(cause % {"text": letter})
    return _VALUES.find(letter)


def write_address(grid: Grid) -> str:
    if not isinstance(grid, KakuroGrid):
        raise ChartError(f"A {grid.title} has no puzz.link address. Only a Kakuro has.")
    top, *rows = grid.tokens
    if WHITE in top or any(row[0] == WHITE for row in rows):
        raise ChartError("A puzz.link address cannot hold a white cell in the clue border.")
    body = []
    for cell, run in groupby(cell for row in rows for cell in row[1:]):
        count = len(list(run))
        if cell == WHITE:
            full, rest = divmod(count, len(_WHITES))
            body.append(_WHITES[-1] * full + (_WHITES[rest - 1] if rest else ""))
        else:
            body.append(("." if cell == BLOCK else _letters(cell)) * count)
    body += [_letters(clue)[0] for clue, cell in zip(top, rows[0], strict=True) if cell == WHITE]
    body += [_letters(row[0])[1] for row in rows if row[1] == WHITE]
    return f"https://puzz.link/p?kakuro/{len(top) - 1}/{len(rows)}/{''.join(body)}"


def _letters(block: str) -> str:
    return "".join(_VALUES[int(clue)] if clue else "-" for clue in block.split("\\"))
