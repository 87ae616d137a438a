from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from charts.games import GAMES
from charts.games.game import LineFormat
from charts.models import Chart, Shelf
from game.formats.shelf_file import ShelfFile, ShelvedChart, write_shelf_file
from game.formats.text import write_grids


@dataclass(frozen=True, slots=True)
class Format:
    title: str
    suffix: str
    content_type: str
    write: Callable[[Shelf, Sequence[Chart]], str]
    only_kind: str | None = None


def _shelved(chart: Chart) -> ShelvedChart:
    date = chart.publish_at.isoformat() if chart.publish_at else ""
    return ShelvedChart(chart.slug, chart.text, chart.author, chart.source, chart.status, date)


def _shelf_file(shelf: Shelf, charts: Sequence[Chart]) -> str:
    shelved = tuple(map(_shelved, charts))
    return write_shelf_file(
        ShelfFile(shelf.slug, shelf.title, shelf.kind, shelf.description, shelved)
    )


def _grids(shelf: Shelf, charts: Sequence[Chart]) -> str:
    return write_grids(chart.grid for chart in charts)


def _lines(own: LineFormat, shelf: Shelf, charts: Sequence[Chart]) -> str:
    return "".join(f"{own.write(chart.grid)}\n" for chart in charts)


FORMATS = {
    "shelf": Format(
        "Shelf file, which keeps the title, slugs, credits and statuses",
        ".json",
        "application/json",
        _shelf_file,
    ),
    "grids": Format("Grids, as plain text", ".txt", "text/plain", _grids),
} | {
    name: Format(own.title, own.suffix, "text/plain", partial(_lines, own), kind)
    for kind, game in GAMES.items()
    for name, own in game.exports.items()
}


def formats_for(shelf: Shelf) -> dict[str, Format]:
    return {name: each for name, each in FORMATS.items() if each.only_kind in (None, shelf.kind)}


def export_stored(shelf_id: int, chart_ids: list[int], format_name: str) -> bytes:
    """The file of these charts of a shelf, as an errand."""
    shelf = Shelf.objects.get(pk=shelf_id)
    charts = list(shelf.charts.filter(pk__in=chart_ids).defer("solution"))
    return FORMATS[format_name].write(shelf, charts).encode()
