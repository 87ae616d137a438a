"""Reads a file of any format, which it tells from the content."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from charset_normalizer import from_bytes

from game.errors import ChartError, printable
from game.formats import links, shelf_file, text, workbook
from game.formats.found import Found
from game.formats.limits import MAX_CHARTS, check_bytes, check_chart_count
from game.grid import Grid
from game.language import gettext

ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


@dataclass(frozen=True, slots=True)
class Reading:
    """One chart of a file: its grid, or else why it makes none."""

    place: str
    grid: Grid | None
    error: str | None
    slug: str = ""
    author: str = ""
    source: str = ""
    # Only a shelf file gives these.
    status: str = ""
    publish_at: str = ""


def read_charts(data: bytes | str) -> list[Reading]:
    """A reading for each chart, good or bad. A fault of the whole file raises ChartError."""
    check_bytes(len(data))
    if isinstance(data, str):
        check_bytes(len(data.encode(errors="replace")))
    charts = list(islice(_find_charts(data), MAX_CHARTS + 1))
    check_chart_count(len(charts))
    if not charts:
        raise ChartError(
            gettext(
                "No chart was found: this holds no grid and no address, "
                "or is in a notation that is not known."
            )
        )
    return [_read(number, found) for number, found in enumerate(charts, 1)]


def _find_charts(data: bytes | str) -> Iterable[Found]:
    if isinstance(data, bytes) and data.startswith(workbook.SIGNATURES):
        return workbook.find_charts(data)
    # A grid is mostly punctuation, which the library would otherwise take for a wrong decoding.
    decoded = (
        data
        if isinstance(data, str)
        else from_bytes(data, cp_isolation=ENCODINGS, threshold=float("inf")).best()
    )
    content = str(decoded).replace("\ufeff", "")
    if decoded is None or "\0" in content:
        raise ChartError(
            gettext("This is neither text nor an xlsx, xls or ods workbook. Save it as one.")
        )
    if re.match(r'\s*\{\s*["}]', content) or f'"{shelf_file.FORMAT}"' in content:
        return shelf_file.find_charts(data)
    if re.match(r'\s*\[\s*["{]', content):
        return links.find_charts(text.split_lines(content.replace("\\/", "/")))
    return text.find_charts(content)


def _read(number: int, found: Found) -> Reading:
    place = ", ".join(filter(None, (f"chart {number}", found.where)))
    try:
        grid, error = found.read(), None
    except ChartError as fault:
        grid, error = None, printable(str(fault))
    details = found.slug, found.author, found.source, found.status, found.publish_at
    return Reading(place, grid, error, *details)
