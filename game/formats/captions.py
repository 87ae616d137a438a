"""Tells a grid's rows from the words around it: comments, a title above, a note below."""

import re
from collections.abc import Sequence

from game.formats.cells import KAKURO_CELL

_TOKEN = re.compile(r'[^\s,;|"]+')
_CELL = re.compile(rf"{KAKURO_CELL.pattern}|-|[0-9]+(?:\.0+)?")
_WORD = re.compile(r"[^\W\d_]{2}|\d[x×]\d|\d[-/.]\d\d?[-/.]\d|[-=*~]{3}")
_LOOKED_AT = 2_000


def is_comment(line: str) -> bool:
    """`#` also stands for a block, so a line of mostly Kakuro cells is no comment."""
    if not line.lstrip(' \t"').startswith("#"):
        return False
    first, *rest = _TOKEN.findall(line[:_LOOKED_AT].strip()) or [""]
    if first != "#" or line.strip() == "#":
        return True
    return bool(rest) and 2 * sum(bool(KAKURO_CELL.fullmatch(token)) for token in rest) <= len(rest)


def is_caption(line: str) -> bool:
    """A row with one slip of the finger is no caption: it must be refused, not passed over."""
    tokens = _TOKEN.findall(line[:_LOOKED_AT])
    if not any(map(_WORD.search, tokens)):
        return False
    cells = [token for token in tokens if _CELL.fullmatch(token)]
    opens_with_word = _WORD.search(tokens[0]) and not any("\\" in cell for cell in cells)
    return bool(opens_with_word) or 2 * len(cells) <= len(tokens)


def is_void(line: str) -> bool:
    """Whether the line holds nothing but separators."""
    return not line.strip(' \t\xa0,;|"\x1a')


def between_captions(lines: Sequence[str]) -> range:
    """The lines below the last title and above the first note. Empty if all are words."""
    rows = (i for i, line in enumerate(lines) if not is_void(line) and not is_caption(line))
    first = next(rows, None)
    if first is None:
        return range(0)
    last = len(lines) - 1
    while is_void(lines[last]) or is_caption(lines[last]):
        last -= 1
    while first > 0 and is_void(lines[first - 1]):
        first -= 1
    while last + 1 < len(lines) and is_void(lines[last + 1]):
        last += 1
    return range(first, last + 1)
