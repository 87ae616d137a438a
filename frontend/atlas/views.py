import json
from collections import Counter
from collections.abc import Iterable
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.functional import SimpleLazyObject
from django.views.decorators.http import require_safe

from charts.catalogue import Catalogue, Entry, current_catalogue
from charts.games import GAMES
from charts.models import Chart
from frontend.atlas.tiles import MOST_TILES, draw_shelf_page, draw_shelves, shelves_with_tiles
from frontend.atlas.way_on import draw_lead, find_way_on
from frontend.shell.templatetags.menu import PLACES
from leaderboard.attempts.progress import Progress, attempt_ids_at, progress_of
from leaderboard.daily.dailies import todays
from leaderboard.daily.days import ms_left_of
from leaderboard.learning.progress import kinds_studied
from summandum_site.accounts.models import Player
from summandum_site.accounts.players import find_player

CLAIMS_OFFERED = 3


@require_safe
def atlas(request: HttpRequest) -> HttpResponse:
    player, catalogue = find_player(request), current_catalogue()
    played = progress_of(player)
    progress = _in_atlas(played, catalogue)
    dailies, solved = todays(player), _count_solved(catalogue, progress)
    shown = (e for kind in GAMES for s in shelves_with_tiles(catalogue, kind) for e in s.entries)
    games = []
    studied: Any = SimpleLazyObject(lambda: kinds_studied(player))
    for daily in dailies:
        way = find_way_on(catalogue, daily.kind, progress)
        shelves = draw_shelves(catalogue, daily.kind, way.shelf_id)
        is_newcomer = not (way.latest or daily.kind in studied)
        games.append((daily, draw_lead(catalogue, daily.kind, way, is_newcomer), shelves))
    context = {
        "games": games,
        "chosen": _game_in_use(catalogue, progress),
        "left_ms": ms_left_of(dailies[0].day),
        "overlay": _overlay(progress, shown, solved),
        "has_played": bool(played),
        "withdrawn": _withdrawn({slug: p for slug, p in played.items() if slug not in progress}),
        "solved_count": solved.total(),
        "chart_count": len(catalogue.entries),
        "more": [page for place in PLACES for page in place.pages if page.summary],
        **_to_claim(catalogue, player, progress),
    }
    return render(request, "atlas/atlas.html", context)


@require_safe
def shelf(request: HttpRequest, slug: str) -> HttpResponse:
    catalogue = current_catalogue()
    listing = catalogue.shelf_or_404(slug)
    page = Paginator(listing.entries, MOST_TILES).get_page(request.GET.get("page"))
    progress = _in_atlas(progress_of(find_player(request)), catalogue)
    context = {
        "shelf": listing,
        "page": page,
        **draw_shelf_page(listing, page),
        "overlay": _overlay(progress, page, _count_solved(catalogue, progress)),
    }
    return render(request, "atlas/shelf.html", context)


def _in_atlas(progress: dict[str, Progress], catalogue: Catalogue) -> dict[str, Progress]:
    return {slug: p for slug, p in progress.items() if slug in catalogue.entries}


def _game_in_use(catalogue: Catalogue, progress: dict[str, Progress]) -> str:
    """That of the chart opened last, else the first with a shelf."""
    if progress:
        return catalogue.shelves[catalogue.entries[next(reversed(progress))].shelf_id].kind
    return max(GAMES, key=lambda kind: bool(catalogue.of_kind(kind)))


def _to_claim(
    catalogue: Catalogue, player: Player | None, progress: dict[str, Progress]
) -> dict[str, Any]:
    slugs = [slug for slug in reversed(progress) if progress[slug].is_unclaimed]
    offered = slugs[:CLAIMS_OFFERED]
    ids = attempt_ids_at(player, offered) if player and player.name and offered else {}
    rows = [
        (catalogue.title_of(catalogue.entries[slug]), progress[slug].time_ms, ids.get(slug))
        for slug in offered
    ]
    return {"unclaimed_count": len(slugs), "unclaimed": rows}


def _withdrawn(progress: dict[str, Progress]) -> list[tuple[Chart, Progress]]:
    """The charts that curators took off the atlas since the player opened them, begun first."""
    if not progress:
        return []
    charts = Chart.objects.released().filter(slug__in=progress).without_clues()
    rows = ((chart, progress[chart.slug]) for chart in charts)
    return sorted(rows, key=lambda row: row[1].is_solved)


def _count_solved(catalogue: Catalogue, progress: dict[str, Progress]) -> Counter[int]:
    """By the shelf's id."""
    return Counter(catalogue.entries[slug].shelf_id for slug, p in progress.items() if p.is_solved)


def _overlay(progress: dict[str, Progress], shown: Iterable[Entry], solved: Counter[int]) -> str:
    """The player's own part, as atlas/page.js reads it."""
    charts = {entry.slug: progress[entry.slug] for entry in shown if entry.slug in progress}
    return json.dumps({"charts": charts, "solved": solved}, separators=(",", ":"))
