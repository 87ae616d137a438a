from itertools import groupby
from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from charts.catalogue import current_catalogue
from charts.games import GAMES
from charts.models import RANKED_ORIGINS, clues_of
from frontend.profiles.trend import plot_trend
from frontend.shell.chart_names import name_chart
from leaderboard.profiles.solves import history_of, in_order, solves_of
from leaderboard.sprints.results import own_bests
from summandum_site.accounts.models import Player
from summandum_site.accounts.players import find_player
from summandum_site.base.paging import asked_page, rows_on


@require_safe
def progress(request: HttpRequest) -> HttpResponse:
    """The asker's own solves, a guest's too. No address shows another player's."""
    player = find_player(request)
    chart_ids, series = history_of(player)
    # The one that was asked for, else the latest that has a trend.
    asked = request.GET.get("of")
    chosen = max(series, key=lambda s: (s.category.key == asked, len(s.times_ms) > 1), default=None)
    page = asked_page(request, len(chart_ids))
    by_game = groupby(in_order(series), lambda each: each.category.kind)
    context = {
        "games": [(GAMES[kind].title, list(rows)) for kind, rows in by_game],
        "has_hinted": any(each.category.assisted for each in series),
        "chosen": chosen,
        "trend": chosen and plot_trend(chosen.times_ms),
        "bests": own_bests(player).values(),
        "page": page,
        "solves": _listed(player, chart_ids[rows_on(page.number)]),
    }
    return render(request, "profiles/progress.html", context)


def _listed(player: Player | None, chart_ids: list[int]) -> list[dict[str, Any]]:
    rows = solves_of(player).select_related("chart").defer("moves", *clues_of("chart"))
    rows = rows.annotate(has_moves=Q(moves__isnull=False))
    solves, catalogue = list(rows.filter(chart__in=chart_ids)), current_catalogue()
    return [
        {
            "solve": solve,
            "is_linked": solve.chart.origin in RANKED_ORIGINS,
            **name_chart(solve.chart, catalogue),
        }
        for solve in solves
    ]
