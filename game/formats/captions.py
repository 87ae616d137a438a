"""Tells a grid's rows from the words around it: comments, titles and notes."""

import re
from collections import Counter
from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from game.kinds import NOTATIONS
from game.notation import plain

_TOKEN = re.compile(r'[^\s,;|"]+')
_WORD = re.compile(r"[^\W\d_]{2}|\d[x×]\d|\d[-/.]\d\d?[-/.]\d|[-=*~`]{3}|^\d{1,3}[.):]$")
_ERROR_VALUE = re.compile(r"#[A-Z/0]+[!?]?")
LOOKED_AT = 2_000
"""The start of a line shows what sort it is."""


class Looks(IntEnum):
    TITLE = 0
    EITHER = 1
    SLIP = 2


class Line(NamedTuple):
    number: int
    text: str


def is_comment(line: str) -> bool:
    """`#` may also be a cell, so a line with more cells of such a game is no comment."""
    if not line.lstrip(' \t"').startswith("#"):
        return False
    first, *rest = _TOKEN.findall(line[:LOOKED_AT].strip()) or [""]
    if first != "#" or line.strip() == "#":
        # A spreadsheet's #N/A is no comment, nor is a row that spells a block ##.
        return not first.strip("#0123456789") and not _is_marked(rest)
    is_parted = first in rest or not line.lstrip(' \t"').startswith("# ")
    if not rest or _is_marked(rest) or (is_parted and all(map(is_cell, rest))):
        return False
    games = (notation for notation in NOTATIONS if notation.is_cell(first))
    return all(2 * sum(map(game.is_cell, rest)) <= len(rest) for game in games)


def is_caption(line: str) -> bool:
    """Of a typed line. A row with a slip in it is no caption: it must be refused."""
    if not _WORD.search(line, endpos=LOOKED_AT):
        return False
    tokens = _TOKEN.findall(line[:LOOKED_AT])
    cells = [token for token in tokens if is_cell(token)]
    if _is_marked(tokens):
        return False
    blanks = Counter(cell for cell in cells if not cell[0].isdecimal())
    is_title = _WORD.search(tokens[0]) and f"{tokens[0]} " in line
    return 2 * len(cells) <= len(tokens) or bool(is_title and max(blanks.values(), default=0) < 2)


def are_words(cells: Sequence[str]) -> bool:
    """Of a row or a column of a spreadsheet: words alone, or a label and then its number."""
    if not any(map(is_word, cells)):
        return False
    used = [cell for cell in cells if cell]
    tokens = [cell for cell in used if is_cell(cell)]
    is_label = is_word(used[0]) and all(plain(token).isdecimal() for token in tokens)
    return not tokens or (is_label and 2 * len(tokens) <= len(used))


def looks_of(cells: Sequence[str], margin: int) -> Looks:
    """What words look like beside a chart that has `margin` columns before it."""
    (column, first), *others = ((column, cell) for column, cell in enumerate(cells) if cell)
    if not all(is_cell(cell) for _, cell in others):
        return Looks.TITLE
    if _ERROR_VALUE.fullmatch(first):
        return Looks.SLIP
    # A title starts with a capital, stands at the left, and has no number beside it.
    signs = first[0].islower() + (column > margin) + bool(others)
    return Looks(min(signs, Looks.SLIP))


def is_void(line: str) -> bool:
    """Whether the line holds nothing but separators."""
    return not line.strip(' \t\xa0,;|"\x1a')


@lru_cache(maxsize=4096)
def is_cell(token: str) -> bool:
    return any(notation.is_cell(token) for notation in NOTATIONS)


@lru_cache(maxsize=4096)
def is_word(token: str) -> bool:
    return bool(_WORD.search(token, endpos=LOOKED_AT)) and not is_cell(token)


def _is_marked(tokens: Sequence[str]) -> bool:
    """Whether a cell that only one game has stands among few words."""
    has_mark = any(notation.is_mark(token) for notation in NOTATIONS for token in tokens)
    # A token such as XX or --- may be how a grid spells its blocks.
    words = sum(is_word(token) and len(set(token)) > 1 for token in tokens)
    return has_mark and 2 * words < len(tokens)
