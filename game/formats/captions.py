"""Tells a grid's rows from the words around it: comments, a title above, a note below."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.formats.cells import KAKURO_CELL

_TOKEN = re.compile(r'[^\s,;|"]+')
_CELL = re.compile(rf"{KAKURO_CELL.pattern}|-|[0-9]+(?:\.0+)?")
_WORD = re.compile(r"[^\W\d_]{2}|\d[x×]\d|\d[-/.]\d\d?[-/.]\d|[-=*~`]{3}")
LOOKED_AT = 2_000
"""The start of a line shows what sort it is."""


class Line(NamedTuple):
    number: int
    text: str


def is_comment(line: str) -> bool:
    """`#` also stands for a block, so a line of mostly Kakuro cells is no comment."""
    if not line.lstrip(' \t"').startswith("#"):
        return False
    first, *rest = _TOKEN.findall(line[:LOOKED_AT].strip()) or [""]
    if first != "#" or line.strip() == "#":
        return not first.strip("#0123456789")  # A spreadsheet's #N/A is no comment.
    return bool(rest) and 2 * sum(bool(KAKURO_CELL.fullmatch(token)) for token in rest) <= len(rest)


def is_caption(line: str) -> bool:
    """A row with one slip of the finger is no caption: it must be refused, not passed over."""
    tokens = _TOKEN.findall(line[:LOOKED_AT])
    if not any(map(_WORD.search, tokens)):
        return False
    cells = [token for token in tokens if _CELL.fullmatch(token)]
    opens_with_word = bool(_WORD.search(tokens[0])) and f"{tokens[0]} " in line
    return (opens_with_word and "\\" not in line) or 2 * len(cells) <= len(tokens)


def is_void(line: str) -> bool:
    """Whether the line holds nothing but separators."""
    return not line.strip(' \t\xa0,;|"\x1a')


def strip_captions(lines: Sequence[Line]) -> Sequence[Line]:
    """The lines below the last title and above the first note, empty ones included."""

    def is_row(index: int) -> bool:
        return not is_void(lines[index].text) and not is_caption(lines[index].text)

    first = next(filter(is_row, range(len(lines))), None)
    if first is None:
        return []
    last = next(filter(is_row, reversed(range(len(lines)))))
    while first > 0 and is_void(lines[first - 1].text):
        first -= 1
    while last + 1 < len(lines) and is_void(lines[last + 1].text):
        last += 1
    return lines[first : last + 1]
