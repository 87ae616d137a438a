import json
from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from charts.catalogue import Catalogue, Entry, current_catalogue
from charts.models import Chart
from frontend.atlas.tiles import MOST_TILES, draw_atlas, draw_shelf_page
from leaderboard.attempts.progress import Progress, attempt_id_at, progress_of
from summandum_site.accounts.players import find_player

CLAIMS_OFFERED = 3


class Start(NamedTuple):
    slug: str
    title: str
    begun: bool
    knows_game: bool


@require_safe
def atlas(request: HttpRequest) -> HttpResponse:
    player, catalogue = find_player(request), current_catalogue()
    played = progress_of(player)
    progress = _in_atlas(played, catalogue)
    sections = draw_atlas(catalogue)
    shown = (e for section in sections for shelf in section.unfolded for e in shelf.entries)
    unclaimed = [slug for slug, p in progress.items() if p.is_unclaimed]
    context = {
        "sections": sections,
        "starts": [(section, _start(catalogue, section.kind, progress)) for section in sections],
        "overlay": _overlay(catalogue, progress, shown),
        "has_played": bool(played),
        "withdrawn": _withdrawn({slug: p for slug, p in played.items() if slug not in progress}),
        "solved_count": sum(p.is_solved for p in progress.values()),
        "chart_count": len(catalogue.entries),
        "unclaimed_count": len(unclaimed),
        "unclaimed": [
            (
                catalogue.title_of(catalogue.entries[slug]),
                progress[slug].time_ms,
                attempt_id_at(player, slug),
            )
            for slug in unclaimed[:CLAIMS_OFFERED]
            if player
        ],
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
        "overlay": _overlay(catalogue, progress, page),
    }
    return render(request, "atlas/shelf.html", context)


def _in_atlas(progress: dict[str, Progress], catalogue: Catalogue) -> dict[str, Progress]:
    return {slug: p for slug, p in progress.items() if slug in catalogue.entries}


def _withdrawn(progress: dict[str, Progress]) -> list[tuple[Chart, Progress]]:
    """The charts that curators took off the atlas since the player opened them, begun first."""
    if not progress:
        return []
    charts = Chart.objects.released().filter(slug__in=progress).without_clues()
    rows = ((chart, progress[chart.slug]) for chart in charts)
    return sorted(rows, key=lambda row: row[1].is_solved)


def _start(catalogue: Catalogue, kind: str, progress: dict[str, Progress]) -> Start | None:
    """Where a game's big button leads: a begun chart, else the first new one."""
    entries = [entry for listing in catalogue.of_kind(kind) for entry in listing.entries]
    opened = [entry for entry in entries if entry.slug in progress]
    begun = (entry for entry in opened if not progress[entry.slug].is_solved)
    new = (entry for entry in entries if entry.slug not in progress)
    if entry := next(chain(begun, new), None):
        title = catalogue.title_of(entry)
        return Start(entry.slug, title, begun=entry.slug in progress, knows_game=bool(opened))
    return None


def _overlay(catalogue: Catalogue, progress: dict[str, Progress], shown: Iterable[Entry]) -> str:
    """The player's own part, as pages/atlas.js reads it."""
    charts = {entry.slug: progress[entry.slug] for entry in shown if entry.slug in progress}
    solved = Counter(
        catalogue.entries[slug].shelf_id for slug, p in progress.items() if p.is_solved
    )
    return json.dumps({"charts": charts, "solved": solved}, separators=(",", ":"))
