import json
from collections import Counter
from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from frontend.catalogue import Catalogue, Entry, current_catalogue
from frontend.shelving import MOST_TILES, draw_atlas, draw_shelf_page
from leaderboard.boards import Progress, progress_of
from summandum_site.accounts.players import find_player

CLAIMS_OFFERED = 3


class Start(NamedTuple):
    slug: str
    title: str
    begun: bool
    knows_game: bool


@require_safe
def atlas(request: HttpRequest) -> HttpResponse:
    catalogue = current_catalogue()
    progress = _shelved_progress(request, catalogue)
    sections = draw_atlas(catalogue)
    shown = (e for section in sections for shelf in section.unfolded for e in shelf.entries)
    unclaimed = [p for p in progress.values() if _is_unclaimed(p)]
    context = {
        "sections": sections,
        "starts": [(section, _start(catalogue, section.kind, progress)) for section in sections],
        "overlay": _overlay(catalogue, progress, shown),
        "has_played": bool(progress),
        "solved_count": sum(p.solved for p in progress.values()),
        "chart_count": len(catalogue.entries),
        "unclaimed_count": len(unclaimed),
        "unclaimed": [
            (p, catalogue.title_of(catalogue.entries[p.slug])) for p in unclaimed[:CLAIMS_OFFERED]
        ],
    }
    return render(request, "frontend/atlas/atlas.html", context)


@require_safe
def shelf(request: HttpRequest, slug: str) -> HttpResponse:
    catalogue = current_catalogue()
    listing = catalogue.shelf_or_404(slug)
    page = Paginator(listing.entries, MOST_TILES).get_page(request.GET.get("page"))
    context = {
        "shelf": listing,
        "page": page,
        **draw_shelf_page(listing, page),
        "overlay": _overlay(catalogue, _shelved_progress(request, catalogue), page),
    }
    return render(request, "frontend/atlas/shelf.html", context)


def _shelved_progress(request: HttpRequest, catalogue: Catalogue) -> dict[str, Progress]:
    return {p.slug: p for p in progress_of(find_player(request)) if p.slug in catalogue.entries}


def _is_unclaimed(progress: Progress) -> bool:
    return progress.time_ms is not None and progress.claim_status is None


def _start(catalogue: Catalogue, kind: str, progress: dict[str, Progress]) -> Start | None:
    """Where a game's big button leads: a begun chart, else the first new one."""
    entries = [entry for listing in catalogue.of_kind(kind) for entry in listing.entries]
    opened = [entry for entry in entries if entry.slug in progress]
    begun = (entry for entry in opened if not progress[entry.slug].solved)
    new = (entry for entry in entries if entry.slug not in progress)
    if entry := next(chain(begun, new), None):
        title = catalogue.title_of(entry)
        return Start(entry.slug, title, begun=entry.slug in progress, knows_game=bool(opened))
    return None


def _overlay(catalogue: Catalogue, progress: dict[str, Progress], shown: Iterable[Entry]) -> str:
    """The player's own part, as pages/atlas.js reads it."""
    opened = (progress[entry.slug] for entry in shown if entry.slug in progress)
    solved = Counter(catalogue.entries[p.slug].shelf_id for p in progress.values() if p.solved)
    charts = {p.slug: (p.state, p.time_ms, _is_unclaimed(p)) for p in opened}
    return json.dumps({"charts": charts, "solved": solved}, separators=(",", ":"))
