"""From lines to rows of cells, which spaces, tabs, semicolons, commas or bars may part."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from sys import intern

from game.errors import ChartError
from game.formats import tables
from game.formats.captions import LOOKED_AT, Line, is_caption, is_comment, is_void
from game.formats.found import Found
from game.formats.limits import MAX_EXTENT
from game.language import gettext
from game.table import Medium, Table

SEPARATORS = "\t;,|"
_SAMPLE = 12
_COLUMNS = range(1, MAX_EXTENT + 2)
_SEVERAL_CELLS = re.compile(r"[^\s\\]\s+[^\s\\]|\\\s+\\")
_RULE = re.compile(r"(?=.*---)(?=.*[|+])[-+|: \t]+")
"""A line of a table drawn in Markdown or with dashes."""


def find_charts(lines: Sequence[Line], medium: Medium | None = None) -> Iterator[Found]:
    """The charts in lines that stand together. Those of a sheet have tabs between their cells."""
    lines = [line for line in lines if not _RULE.fullmatch(line.text[:LOOKED_AT])]
    comments = {number for number, text in lines if "#" in text and is_comment(text)}
    separator = "\t" if medium else _find_separator(lines, comments)
    if separator:
        rows = [_split(text, separator) for _, text in lines]
        table = Table(rows, [line.number for line in lines], _COLUMNS, medium or Medium.SEPARATED)
        yield from tables.find_charts(table, comments)
        return
    for void, group in groupby(lines, key=lambda line: is_void(line.text)):
        if not void:
            numbers, texts = zip(*group, strict=True)
            rows = [(text,) if is_caption(text) else _split_typed(text) for text in texts]
            table = Table(rows, numbers, _COLUMNS, Medium.TYPED)
            yield from tables.find_charts(table, comments)


def _find_separator(lines: Sequence[Line], comments: set[int]) -> str | None:
    """None where spaces part the cells, as they may for all the commas in them."""
    texts = (text[:LOOKED_AT] for number, text in lines if number not in comments)
    sample = list(islice((t for t in texts if not is_void(t) and not is_caption(t)), _SAMPLE))
    for separator in SEPARATORS:
        parted = sum(
            separator in text and not any(map(_SEVERAL_CELLS.search, _split(text, separator)))
            for text in sample
        )
        if 2 * parted > len(sample) or (parted and all(separator in text for text in sample)):
            return separator
    return None


def _split_typed(text: str) -> Sequence[str]:
    # A grid pasted into a spreadsheet's first column comes back quoted, with separators after it.
    return _row(text.rstrip(" \t;").strip('"').split(maxsplit=MAX_EXTENT) or [text])


def _split(text: str, separator: str) -> Sequence[str]:
    """No more cells than show that a row is too long."""
    cells = text.split(separator, MAX_EXTENT)
    if '"' in text:
        try:
            cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise ChartError(gettext("A cell is far too long to be part of a chart.")) from error
    rest = "".join(cells[MAX_EXTENT:]).replace(separator, "").strip()
    return _row([cell.strip() for cell in cells[:MAX_EXTENT]] + [rest] * bool(rest))


def _row(cells: list[str]) -> Sequence[str]:
    """A file has millions of cells, but few that differ, so each is stored once."""
    return tuple(map(intern, cells))
