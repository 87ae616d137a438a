"""Shelves as HTML that is the same for everyone. The browser lays a player's own state over it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from charts.catalogue import Catalogue, Entry, Listing
from charts.games import GAMES
from leaderboard.models import Board

# For each game in the atlas, and for a page of one shelf. Shelves past it are folded to a link.
MOST_TILES = 120


class Record(NamedTuple):
    name: str
    time_ms: int


class Tile(NamedTuple):
    entry: Entry
    record: Record | None


class Section(NamedTuple):
    """One game's part of the atlas."""

    kind: str
    title: str
    introduction: str
    unfolded: list[Listing]
    html: SafeString


@lru_cache(maxsize=1)
def draw_atlas(catalogue: Catalogue) -> list[Section]:
    unfolded = {kind: _those_that_fit(catalogue.of_kind(kind)) for kind in GAMES}
    records = _records([e for shelves in unfolded.values() for s in shelves for e in s.entries])
    sections = []
    for kind, shelves in unfolded.items():
        folded = [shelf for shelf in catalogue.of_kind(kind) if shelf not in shelves]
        context = {
            "unfolded": [_draw_shelf(shelf, _tiles(shelf.entries, records)) for shelf in shelves],
            "folded": [_draw_folded(shelf) for shelf in folded],
        }
        if shelves or folded:
            html = render_to_string("atlas/shelves.html", context)
            sections.append(
                Section(kind, GAMES[kind].title, GAMES[kind].introduction, shelves, html)
            )
    return sections


def draw_shelf_page(shelf: Listing, entries: Sequence[Entry]) -> dict[str, SafeString]:
    """These charts' `tiles`, and the links to their leaderboards, `boards`."""
    tiles = _tiles(entries, _records(entries))
    return {"tiles": _draw_tiles(shelf.kind, tiles, heading="h2"), "boards": _draw_boards(tiles)}


def _those_that_fit(shelves: list[Listing]) -> list[Listing]:
    fitting, room = [], MOST_TILES
    for shelf in shelves:
        if len(shelf.entries) <= room:
            fitting.append(shelf)
            room -= len(shelf.entries)
    return fitting


def _records(entries: Sequence[Entry]) -> dict[str, Record]:
    boards = Board.objects.filter(chart__slug__in=[e.slug for e in entries], record__isnull=False)
    rows = boards.values_list("chart__slug", "record__player__name", "record__time_ms")
    return {slug: Record(name, time_ms) for slug, name, time_ms in rows if name}


def _tiles(entries: Sequence[Entry], records: dict[str, Record]) -> tuple[Tile, ...]:
    return tuple(Tile(entry, records.get(entry.slug)) for entry in entries)


# These are cached by their content, so a new record redraws only its own shelf.


@lru_cache(maxsize=64)
def _draw_shelf(shelf: Listing, tiles: tuple[Tile, ...]) -> SafeString:
    context = {"shelf": shelf, "tiles": _draw_tiles(shelf.kind, tiles, heading="h4")}
    return render_to_string("atlas/unfolded.html", context)


@lru_cache(maxsize=1024)
def _draw_folded(shelf: Listing) -> SafeString:
    return render_to_string("atlas/folded.html", {"shelf": shelf})


@lru_cache(maxsize=128)
def _draw_boards(tiles: tuple[Tile, ...]) -> SafeString:
    return render_to_string("atlas/boards.html", {"tiles": tiles})


@lru_cache(maxsize=128)
def _draw_tiles(kind: str, tiles: tuple[Tile, ...], heading: str) -> SafeString:
    """Grades head groups where the curator's order keeps them together, else stand on tiles."""
    groups = [(grade, list(run)) for grade, run in groupby(tiles, lambda tile: tile.entry.grade)]
    grades = {grade for grade, _ in groups}
    shows_grades = GAMES[kind].shows_grades
    is_grouped = shows_grades and len(grades) == len(groups) and "" not in grades
    context = {
        "groups": groups if is_grouped else [("", list(tiles))],
        "heading": heading,
        "shows_grade": shows_grades and not is_grouped,
        "shows_size": len({(tile.entry.rows, tile.entry.columns) for tile in tiles}) > 1,
    }
    return render_to_string("atlas/tiles.html", context)
