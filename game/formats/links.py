"""Lines that hold an address. Each gives its charts, or is refused."""

import re
from collections.abc import Iterable, Iterator, Sequence

from game.formats.captions import Line, is_caption, is_comment, is_void
from game.formats.found import Found, refused
from game.kinds import NOTATIONS
from game.language import gettext
from game.notation import Read

_LINK = re.compile(
    r"""
    (?: \b(?:https?://|www\.) | (?<![\w.-])[\w.-]{1,60}\.[a-z]{2,6}/(?=[\w?\#]) )
    [^\s"'<>,;|]*
    """,
    re.IGNORECASE | re.VERBOSE,
)


def listed(passage: Sequence[Line]) -> set[Line]:
    """The lines with an address. A comment, or words that credit a grid beside them, are none."""
    linked = {line for line in passage if _has_address(line.text) and not is_comment(line.text)}
    if linked and any(_is_row(line.text) for line in passage if line not in linked):
        return {line for line in linked if any(_addresses(line.text)) or _is_bare(line.text)}
    return linked


def find_charts(lines: Iterable[Line]) -> Iterator[Found]:
    for number, text in lines:
        if any(_addresses(text)):
            yield from (Found(f"line {number}", read) for read in _addresses(text))
        elif link := _LINK.search(text):
            cause = gettext(
                "The link “%(link)s” cannot be read: it holds no chart in a known "
                "notation, and links are never fetched."
            )
            yield refused(f"line {number}", cause % {"link": link[0][:80]})


def _addresses(text: str) -> Iterator[Read]:
    return (read for notation in NOTATIONS for read in notation.find_addresses(text))


def _has_address(text: str) -> bool:
    return ("/" in text or "www." in text) and bool(_LINK.search(text) or any(_addresses(text)))


def _is_bare(text: str) -> bool:
    return is_void(_LINK.sub("", text))


def _is_row(text: str) -> bool:
    return not (is_void(text) or is_caption(text) or is_comment(text))
