"""Plain text: grids, puzz.link addresses and pzprv3, with blank lines between the charts."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, groupby, islice, pairwise

from game.errors import ChartError
from game.formats import puzzlink, pzprv3, separated
from game.formats.captions import Line, is_comment, is_void, strip_captions
from game.formats.cells import read_rows
from game.formats.found import Found
from game.formats.limits import MAX_EXTENT, MAX_LINES, check_extent
from game.formats.separated import ACROSS_CLUE
from game.grid import Grid
from game.kinds import write_grid


def write_grids(grids: Iterable[Grid]) -> str:
    return "\n".join(f"{write_grid(grid)}\n" for grid in grids)


def split_lines(text: str) -> list[str]:
    """As editors count them. A CRLF that was converted twice is still one line end."""
    lines = re.split(r"\r\r?\n|\r|\n", text, maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES:
        raise ChartError(f"The file is over the limit of {MAX_LINES:,} lines.")
    return lines


def find_charts(text: str) -> Iterator[Found]:
    lines = (
        Line(number, line)
        for number, line in enumerate(split_lines(text), 1)
        if not ("#" in line and is_comment(line))
    )
    for passage, following in pairwise(chain(_mend_kakuro(_passages(lines)), [[]])):
        if _sort_of(passage[0]) == "address":
            yield from find_addresses(passage)
        else:
            for found in _find_in_passage(passage):
                yield found._replace(read=partial(_read_or_blame_gap, found, passage, following))


def _passages(lines: Iterable[Line]) -> Iterator[list[Line]]:
    return (list(group) for sort, group in groupby(lines, _sort_of) if sort != "blank")


def _mend_kakuro(passages: Iterable[list[Line]]) -> Iterator[list[Line]]:
    """Join the pieces of a Kakuro with blank lines in it: each might pass for a chart."""
    pieces: list[list[Line]] = []
    for passage in chain(passages, [[]]):
        if not (passage and ACROSS_CLUE.search(passage[0].text) and len(pieces) < MAX_EXTENT):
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
            raise ChartError(
                f"A blank line below line {passage[-1].number} cuts this grid in two. "
                "Blank lines part one chart from the next, so remove it."
            ) from error
        raise


def _is_one_grid(*pieces: list[Line]) -> bool:
    if sum(map(len, pieces)) > MAX_EXTENT:
        return False
    try:
        found = list(islice(_find_grids(list(chain(*pieces))), 2))
        return len(found) == 1 and bool(found[0].read())
    except ChartError:
        return False


def find_addresses(lines: Iterable[tuple[int, str]]) -> Iterator[Found]:
    for number, line in lines:
        for match in puzzlink.QUERY.finditer(line):
            yield Found(f"line {number}", partial(puzzlink.read_query, match[1]))


def _sort_of(line: Line) -> str:
    if not line.text.strip() and "\t" not in line.text:  # Tabs alone are a row of empty cells.
        return "blank"
    return "address" if "?" in line.text and puzzlink.QUERY.search(line.text) else "passage"


def _find_in_passage(lines: list[Line]) -> Iterator[Found]:
    starts = [i for i, line in enumerate(lines) if pzprv3.HEADING.match(line.text)]
    yield from _find_grids(lines[: starts[0]] if starts else lines)
    for start, stop in pairwise([*starts, len(lines)]):
        text = "\n".join(line.text for line in lines[start:stop])
        yield Found(f"line {lines[start].number}", partial(pzprv3.read_pzprv3, text))


def _find_grids(passage: Sequence[Line]) -> Iterator[Found]:
    if not (lines := strip_captions(passage)):
        return
    if separator := separated.find_separator(lines):
        yield from separated.find_charts(lines, separator)
        return
    for void, group in groupby(lines, key=lambda line: is_void(line.text)):
        if not void and (run := strip_captions(list(group))):
            yield Found(f"line {run[0].number}", partial(_read_spaced, run))


def _read_spaced(lines: Sequence[Line]) -> Grid:
    check_extent(len(lines), "rows")
    # A grid pasted into a spreadsheet's first column comes back quoted, with separators after it.
    texts = (line.text.rstrip(" \t;").strip('"') for line in lines)
    return read_rows([text.split(maxsplit=MAX_EXTENT) or [text] for text in texts])
