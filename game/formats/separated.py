"""Grids whose cells are parted by tabs, semicolons, commas or bars."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from statistics import mode

from game.errors import ChartError
from game.formats.captions import LOOKED_AT, Line, is_caption, is_void, strip_captions
from game.formats.cells import Rows, is_kakuro, stated_size
from game.formats.found import Found
from game.formats.limits import MAX_EXTENT, check_extent
from game.formats.sheet import ASK_FOR_DOTS, read_sheet
from game.grid import Grid
from game.summandum.grid import SIZES

SEPARATORS = "\t;,|"
_SAMPLE = 12
ACROSS_CLUE = re.compile(r"\\[0-9]")
"""A row that has one starts no Kakuro."""

_SEVERAL_CELLS = re.compile(r"[^\s\\]\s+[^\s\\]|\\\s+\\")


def find_separator(lines: Sequence[Line]) -> str | None:
    """None where spaces part the cells, as they do in a comma grid for all its commas."""
    sample = [text[:LOOKED_AT] for _, text in lines[:MAX_EXTENT] if not is_void(text)][:_SAMPLE]
    sample = [text for text in sample if not is_caption(text)]
    for separator in SEPARATORS:
        parted = sum(
            separator in text and not any(map(_SEVERAL_CELLS.search, _split(text, separator)))
            for text in sample
        )
        if 2 * parted > len(sample):
            return separator
    return None


def find_charts(lines: Sequence[Line], separator: str) -> Iterator[Found]:
    """A row of empty cells is part of a Summandum, or else parts two charts."""
    used = [i for i, line in enumerate(lines) if not is_void(line.text)]
    height = used[-1] - used[0] + 1
    if height == len(used) or (height <= SIZES[-1] and _may_be_one(lines, used, separator)):
        yield _found(lines, partial(_read_one, lines, separator))
    elif charts := _part_evenly(lines[: used[-1] + 1], separator):
        yield from (_found(chart, partial(_read_one, chart, separator)) for chart in charts)
    else:
        for run in _runs(lines, used):
            if kept := strip_captions(run):
                yield _found(kept, partial(_read_run, kept, separator))


def _runs(lines: Sequence[Line], used: list[int]) -> Iterator[list[Line]]:
    """Lines that stand together, or that go on with a Kakuro."""
    run = [lines[used[0]]]
    for previous, index in pairwise(used):
        if index > previous + 1 and not ACROSS_CLUE.search(lines[index].text):
            yield run
            run = []
        run.append(lines[index])
    yield run


def _found(lines: Sequence[Line], read: Callable[[], Grid]) -> Found:
    return Found(f"line {lines[0].number}", read)


def _may_be_one(lines: Sequence[Line], used: list[int], separator: str) -> bool:
    rows = [_split(lines[i].text[:LOOKED_AT], separator) for i in used]
    width = len(rows[0])
    return not is_kakuro(rows) and (
        used[-1] - used[0] <= width or (len(rows) == width and all(map(all, rows)))
    )


def _part_evenly(lines: Sequence[Line], separator: str) -> list[Sequence[Line]]:
    """Summandum of one size, one below the other, with one empty row between each two."""
    size = len(_split(lines[0].text[:LOOKED_AT], separator))
    charts = [lines[start : start + size] for start in range(0, len(lines), size + 1)]
    parted = all(is_void(line.text) for line in lines[size :: size + 1])
    whole = all(
        sum(is_void(line.text) for line in chart) + size - len(chart) <= 1
        and not any("\\" in line.text or is_caption(line.text) for line in chart)
        for chart in charts
    )
    return charts if size in SIZES and parted and whole else []


def _read_one(lines: Sequence[Line], separator: str) -> Grid:
    return read_sheet(_table(lines, separator), endless=False, from_corner=lines[0].number == 1)


def _read_run(lines: Sequence[Line], separator: str) -> Grid:
    """With empty rows around it that may or may not be its own, a Summandum must be full."""
    rows = _table(lines, separator)
    columns = [column for column in zip(*rows, strict=True) if any(column)]
    if not is_kakuro(rows) and len(columns) != len(rows):
        raise ChartError(ASK_FOR_DOTS)
    return read_sheet(rows, endless=False, from_corner=False)


def _table(lines: Sequence[Line], separator: str) -> Rows:
    """Rows of one length. A short row is refused: nothing says which of its cells was lost."""
    filled = [line for line in lines if not is_void(line.text)]
    check_extent(len(filled), "rows")
    cells = {line: _split(line.text, separator) for line in filled}
    rows = list(cells.values())
    width = mode(map(len, reversed(rows)))
    for line, row in cells.items():
        heading = line is filled[0] and stated_size(row) and is_kakuro(rows)
        if (len(row) < width and not heading) or any(row[width:]):
            raise ChartError(
                f"Line {line.number} is a ragged row: its length is {len(row)}, not {width}."
            )
    if any(any(row[MAX_EXTENT:]) for row in rows):
        check_extent(width, "columns")
    width = min(width, MAX_EXTENT)
    first = lines.index(filled[0])
    near = lines[max(0, first - SIZES[-1]) : first + len(filled) + 2 * SIZES[-1]]
    return [(cells.get(line, []) + [""] * width)[:width] for line in near]


def _split(text: str, separator: str) -> list[str]:
    try:
        row = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise ChartError("A cell is far too long to be part of a chart.") from error
    return [cell.strip() for cell in row]
