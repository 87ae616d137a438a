"""Shelves as HTML that is the same for everyone. The browser lays a player's own state over it."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django_stubs_ext import StrOrPromise

from charts.catalogue import Catalogue, Entry, Listing
from charts.games import GAMES
from charts.models import GRADE_NAMES
from leaderboard.models import Board
from summandum_site.base.languages import cache_per_language

# For each game in the atlas, and for a page of one shelf. Shelves past it are links to their pages.
MOST_TILES = 128


class Record(NamedTuple):
    name: str
    time_ms: int


class Tile(NamedTuple):
    entry: Entry
    record: Record | None


def shelves_with_tiles(catalogue: Catalogue, kind: str) -> list[Listing]:
    """Those whose charts the atlas itself holds."""
    fitting, room = [], MOST_TILES
    for shelf in catalogue.of_kind(kind):
        if len(shelf.entries) <= room:
            fitting.append(shelf)
            room -= len(shelf.entries)
    return fitting


@cache_per_language(32)
def draw_shelves(catalogue: Catalogue, kind: str, open_id: int | None = None) -> SafeString:
    """A game's shelves, all folded but the one with this id."""
    drawn, links = _draw_game(catalogue, kind)
    return render_to_string(
        "atlas/shelves.html", {"kind": kind, "drawn": drawn, "links": links, "open_id": open_id}
    )


def draw_shelf_page(shelf: Listing, entries: Sequence[Entry]) -> dict[str, SafeString]:
    """These charts' `tiles`, and the links to their leaderboards, `boards`."""
    tiles = _tiles(entries, _records(entries))
    return {"tiles": _draw_tiles(shelf.kind, tiles, level=2), "boards": _draw_boards(tiles)}


@cache_per_language(len(GAMES))
def _draw_game(catalogue: Catalogue, kind: str) -> tuple[dict[int, SafeString], list[SafeString]]:
    fitting = shelves_with_tiles(catalogue, kind)
    records = _records([entry for shelf in fitting for entry in shelf.entries])
    drawn = {shelf.id: _draw_shelf(shelf, _tiles(shelf.entries, records)) for shelf in fitting}
    return drawn, [_draw_link(shelf) for shelf in catalogue.of_kind(kind) if shelf.id not in drawn]


def _records(entries: Sequence[Entry]) -> dict[str, Record]:
    boards = Board.objects.filter(chart__slug__in=[e.slug for e in entries], record__isnull=False)
    rows = boards.values_list("chart__slug", "record__player__name", "record__time_ms")
    return {slug: Record(name, time_ms) for slug, name, time_ms in rows if name}


def _tiles(entries: Sequence[Entry], records: dict[str, Record]) -> tuple[Tile, ...]:
    return tuple(Tile(entry, records.get(entry.slug)) for entry in entries)


def _draw(template: str, **context: object) -> SafeString:
    """With its white space closed up, since every view of the atlas compresses it anew."""
    return SafeString(re.sub(r"\n\s+", "\n", render_to_string(f"atlas/{template}", context)))


# These are cached by their content, so a new record redraws only its own shelf.


@cache_per_language(64)
def _draw_shelf(shelf: Listing, tiles: tuple[Tile, ...]) -> SafeString:
    return _draw("shelf_fold.html", shelf=shelf, tiles=_draw_tiles(shelf.kind, tiles, level=4))


@cache_per_language(1024)
def _draw_link(shelf: Listing) -> SafeString:
    return _draw("shelf_link.html", shelf=shelf)


@cache_per_language(128)
def _draw_boards(tiles: tuple[Tile, ...]) -> SafeString:
    return _draw("boards.html", tiles=tiles)


@cache_per_language(128)
def _draw_tiles(kind: str, tiles: tuple[Tile, ...], level: int) -> SafeString:
    """Grades head groups where the curator's order keeps them together, else stand on tiles."""
    groups = [(grade, list(run)) for grade, run in groupby(tiles, lambda tile: tile.entry.grade)]
    grades = {grade for grade, _ in groups}
    shows_grades = GAMES[kind].shows_grades
    is_grouped = shows_grades and len(grades) == len(groups) and "" not in grades
    shows_size = len({(tile.entry.rows, tile.entry.columns) for tile in tiles}) > 1

    def labels(entry: Entry) -> list[StrOrPromise]:
        size = f"{entry.columns}×{entry.rows}" if shows_size else ""
        grade = GRADE_NAMES.get(entry.grade, "") if shows_grades and not is_grouped else ""
        return [label for label in (size, grade) if label]

    labelled = [
        (GRADE_NAMES.get(grade), [(*tile, labels(tile.entry)) for tile in run])
        for grade, run in (groups if is_grouped else [("", list(tiles))])
    ]
    return _draw("tiles.html", groups=labelled, level=level)
