"""The project's own file: a shelf, and its charts with their slugs, credits and status, as JSON."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from functools import partial
from typing import Any

from game.errors import ChartError
from game.formats.found import Found
from game.formats.limits import check_chart_count, check_extent
from game.grid import Grid
from game.kinds import KINDS
from game.language import gettext

FORMAT = "summandum-shelf"
VERSION = 1
STATUSES = ("draft", "published", "retired")


@dataclass(frozen=True, slots=True)
class ShelvedChart:
    slug: str
    text: str
    author: str = ""
    source: str = ""
    # Empty where the file does not say.
    status: str = ""
    publish_at: str = ""


@dataclass(frozen=True, slots=True)
class ShelfFile:
    slug: str
    title: str
    kind: str
    description: str
    charts: tuple[ShelvedChart, ...]


def write_shelf_file(shelf: ShelfFile) -> str:
    fields = asdict(shelf)
    charts = [
        {name: text for name, text in chart.items() if text or name not in ("status", "publish_at")}
        for chart in fields.pop("charts")
    ]
    document = {"format": FORMAT, "version": VERSION, "shelf": fields, "charts": charts}
    return json.dumps(document, ensure_ascii=False, indent=2) + "\n"


def read_shelf_file(data: bytes | str) -> ShelfFile:
    document = _parse(data)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        cause = gettext("This JSON is not a shelf file: it lacks %(entry)s.")
        raise ChartError(cause % {"entry": f'"format": "{FORMAT}"'})
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise ChartError(gettext("The shelf file’s “version” must be a whole number from 1 up."))
    if version > VERSION:
        raise ChartError(
            gettext(
                "This shelf file has version %(version)s, from a newer release. "
                "This one reads up to version %(known)s: upgrade it to open the file."
            )
            % {"version": version, "known": VERSION}
        )
    owner = gettext("The shelf")
    shelf = _texts(document.get("shelf"), owner, "kind", "slug", "title", "description")
    if shelf["kind"] not in KINDS:
        raise _none_of(KINDS, owner, "kind")
    entries = document.get("charts")
    if not isinstance(entries, list):
        raise ChartError(gettext("The shelf file’s “charts” must be a list."))
    check_chart_count(len(entries))
    charts = tuple(_chart(entry, number) for number, entry in enumerate(entries, 1))
    return ShelfFile(**shelf, charts=charts)


def find_charts(data: bytes | str) -> Iterator[Found]:
    shelf = read_shelf_file(data)
    for chart in shelf.charts:
        read = partial(_read_grid, shelf.kind, chart.text)
        details = chart.slug, chart.author, chart.source, chart.status, chart.publish_at
        yield Found(chart.slug[:80], read, *details)


def _chart(entry: object, number: int) -> ShelvedChart:
    owner = gettext("Chart %(number)s") % {"number": number}
    texts = _texts(entry, owner, "text", "slug", "author", "source", "status", "publish_at")
    texts["status"] = texts["status"].strip().lower()
    if texts["status"] not in ("", *STATUSES):
        raise _none_of(STATUSES, owner, "status")
    return ShelvedChart(**texts)


def _none_of(choices: Iterable[str], owner: str, name: str) -> ChartError:
    cause = gettext("%(owner)s has a “%(name)s” that is none of %(choices)s.")
    return ChartError(cause % {"owner": owner, "name": name, "choices": ", ".join(choices)})


def _parse(data: bytes | str) -> Any:
    try:
        return json.loads(data.removeprefix("\ufeff") if isinstance(data, str) else data)
    except json.JSONDecodeError as error:
        cause = gettext("The shelf file is damaged at line %(line)s, column %(column)s: %(why)s.")
        values = {"line": error.lineno, "column": error.colno, "why": error.msg}
        raise ChartError(cause % values) from error
    except UnicodeDecodeError as error:
        cause = gettext("A shelf file must be saved as UTF-8. This one was not.")
        raise ChartError(cause) from error
    except (ValueError, RecursionError) as error:
        cause = gettext("The shelf file is damaged: a value is too long or too deep.")
        raise ChartError(cause) from error


def _texts(entry: object, owner: str, required: str, *optional: str) -> dict[str, str]:
    if not isinstance(entry, dict) or entry.get(required) is None:
        cause = gettext("%(owner)s has no “%(name)s” in the shelf file.")
        raise ChartError(cause % {"owner": owner, "name": required})
    texts = {name: "" if entry.get(name) is None else entry[name] for name in (required, *optional)}
    for name, value in texts.items():
        # No database stores a NUL or half of a surrogate pair.
        if not isinstance(value, str) or re.search("[\0\ud800-\udfff]", value):
            cause = gettext("%(owner)s has an entry “%(name)s” that is not text.")
            raise ChartError(cause % {"owner": owner, "name": name})
    return texts


def _read_grid(kind: str, text: str) -> Grid:
    lines = text.strip().splitlines()
    check_extent(rows=len(lines))
    return KINDS[kind].from_tokens([line.split() for line in lines])
