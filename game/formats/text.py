"""Plain text: grids, addresses and the games' own file formats, with blank lines between."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, groupby, islice, pairwise

from game.errors import ChartError
from game.formats import links, separated
from game.formats.captions import Line, is_comment
from game.formats.found import Found
from game.formats.limits import MAX_CHARTS, MAX_EXTENT, MAX_LINES, check_chart_count
from game.grid import Grid
from game.kinds import NOTATIONS, write_grid
from game.language import gettext, grouped
from game.table import Medium

_LONG = 500_000


def write_grids(grids: Iterable[Grid]) -> str:
    return "\n".join(f"{_write_as_one(grid)}\n" for grid in grids)


def _write_as_one(grid: Grid) -> str:
    """A chart that looks like two, one above the other, gets its size above it."""
    text = write_grid(grid)
    is_one = len(list(find_charts(text))) == 1
    return text if is_one else f"{len(grid.tokens)} {len(grid.tokens[0])}\n{text}"


def split_lines(text: str) -> list[Line]:
    """As editors count them. A CRLF that was converted twice is still one line end."""
    lines = re.split(r"\r\r?\n|\r|\n", text, maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES:
        cause = gettext("The file is over the limit of %(most)s lines.")
        raise ChartError(cause % {"most": grouped(MAX_LINES)})
    return [Line(*line) for line in enumerate(lines, 1)]


def find_charts(text: str, medium: Medium | None = None) -> Iterator[Found]:
    """Lines that stand together are parted as a whole, which is slow if they are a million.

    So the start of a long text is tried first: it may have too many charts by itself.
    """
    if len(text) > _LONG:
        start = find_charts(text[: len(text) // 8], medium)
        # Halved, since rows may be parted otherwise where their end is cut off.
        check_chart_count(sum(1 for _ in islice(start, 2 * MAX_CHARTS + 2)) // 2)
    yield from _find_in_lines(split_lines(text), medium)


def _find_in_lines(lines: Sequence[Line], medium: Medium | None) -> Iterator[Found]:
    texts = ["" if "#" in text and is_comment(text) else text for _, text in lines]
    documents = (islice(game.find_documents(texts), MAX_CHARTS + 1) for game in NOTATIONS)
    start = 0
    for document in sorted(chain(*documents), key=lambda document: document.lines.start):
        yield from _find_in_passages(lines[start : document.lines.start], medium)
        where = f"line {lines[document.lines.start].number}"
        yield Found(where, document.read, author=document.author, source=document.source)
        start = document.lines.stop
    yield from _find_in_passages(lines[start:], medium)


def _find_in_passages(lines: Sequence[Line], medium: Medium | None) -> Iterator[Found]:
    passages = (list(group) for blank, group in groupby(lines, _is_blank) if not blank)
    for passage, following in pairwise(chain(_mend(passages), [[]])):
        listed = links.listed(passage)
        for is_list, group in groupby(passage, listed.__contains__):
            if is_list:
                yield from links.find_charts(group)
                continue
            for found in separated.find_charts(list(group), medium):
                yield found._replace(read=partial(_read_or_blame_gap, found, passage, following))


def _is_blank(line: Line) -> bool:
    return not line.text.strip() and "\t" not in line.text  # Tabs alone are a row of empty cells.


def _mend(passages: Iterable[list[Line]]) -> Iterator[list[Line]]:
    """Join the pieces of a chart with blank lines in it: each might pass for a chart."""
    pieces: list[list[Line]] = []
    for passage in chain(passages, [[]]):
        cells = passage[0].text.split(maxsplit=MAX_EXTENT) if passage else []
        is_lone = passage and pieces and len(pieces[-1]) == 1
        above = pieces[-1][0].text.split(maxsplit=MAX_EXTENT) if is_lone else []
        goes_on = any(game.continues(cells) or game.is_heading(above) for game in NOTATIONS)
        if len(pieces) >= MAX_EXTENT or not goes_on:
            is_cut = len(pieces) > 1 and _is_one_grid(*pieces)
            yield from [list(chain(*pieces))] if is_cut else pieces
            pieces = []
        pieces.append(passage)


def _read_or_blame_gap(found: Found, passage: list[Line], following: list[Line]) -> Grid:
    """Half a grid has many faults, but their cause is the blank line."""
    try:
        return found.read()
    except ChartError as error:
        if following and _is_one_grid(passage, following):
            cause = gettext(
                "A blank line below line %(line)s cuts this grid in two. "
                "Blank lines part one chart from the next, so remove it."
            )
            raise ChartError(cause % {"line": passage[-1].number}) from error
        raise


def _is_one_grid(*pieces: list[Line]) -> bool:
    if sum(map(len, pieces)) > MAX_EXTENT:
        return False
    try:
        found = list(islice(separated.find_charts(list(chain(*pieces))), 2))
        return len(found) == 1 and bool(found[0].read())
    except ChartError:
        return False
