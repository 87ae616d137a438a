"""The pages that the service worker keeps.

Those that stand in for personal pages skip the context processors, so they know no player.
"""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

from charts.catalogue import current_catalogue
from charts.games import GAMES
from charts.models import Chart
from frontend.atlas.tiles import draw_shelves
from frontend.shell.chart_names import name_chart
from game.kinds import KINDS

# What offline/chart.js fills in with a stored chart's own.
BLANKS = {"title": "__title__", "subtitle": "__subtitle__", "next_url": "__next__"}
BLANK_SLUG = "__slug__"


def _for_nobody(request: HttpRequest, template: str, **context: object) -> HttpResponse:
    return HttpResponse(render_to_string(template, {"request": request, **context}))


@require_safe
def atlas(request: HttpRequest) -> HttpResponse:
    catalogue = current_catalogue()
    games = [(kind, game, draw_shelves(catalogue, kind)) for kind, game in GAMES.items()]
    return _for_nobody(request, "offline/atlas.html", games=games, chosen=next(iter(GAMES)))


@require_safe
def chart(request: HttpRequest) -> HttpResponse:
    """One page for every chart, so that a new release has only this to fetch again."""
    context = {"charts": [Chart(kind=kind, slug=BLANK_SLUG) for kind in KINDS], **BLANKS}
    return _for_nobody(request, "offline/chart.html", **context)


@require_safe
def elsewhere(request: HttpRequest) -> HttpResponse:
    return _for_nobody(request, "offline/elsewhere.html")


@require_safe
def device(request: HttpRequest) -> HttpResponse:
    return render(request, "offline/device.html", {"kinds": list(KINDS)})


@require_safe
def shelf(request: HttpRequest, slug: str) -> HttpResponse:
    """The charts to save, each with the title and subtitle that its page would show."""
    catalogue = current_catalogue()
    listing = catalogue.shelf_or_404(slug)
    charts = (Chart(slug=e.slug, kind=listing.kind, grade=e.grade) for e in listing.entries)
    named = ((chart.slug, name_chart(chart, catalogue)) for chart in charts)
    listed = [{"slug": slug, "name": [name["title"], name["subtitle"]]} for slug, name in named]
    return JsonResponse({"slug": listing.slug, "title": listing.title, "charts": listed})
