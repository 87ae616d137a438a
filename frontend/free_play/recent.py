from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Exists, OuterRef
from django.http import HttpRequest

from charts.models import Chart, Origin, clues_of
from leaderboard.models import Attempt
from summandum_site.accounts.players import find_player

CHARTS_A_PAGE = 10
NEWEST_FIRST = ("-opened_at", "pk")


def recent_attempts(request: HttpRequest, origin: Origin) -> Page[Attempt]:
    """The `recent` of free_play/recent.html: the asker's charts that are on no shelf."""
    player = find_player(request)
    # Given a join, SQLite would begin with everyone's charts of that origin.
    is_such = Exists(Chart.objects.filter(pk=OuterRef("chart"), origin=origin))
    own = player.attempts.filter(is_such) if player else Attempt.objects.none()
    # Counting them takes as long as listing their ids.
    ids = Paginator(list(own.order_by(*NEWEST_FIRST).values_list("pk", flat=True)), CHARTS_A_PAGE)
    page: Page[Any] = ids.get_page(request.GET.get("page"))
    shown = Attempt.objects.select_related("chart").defer("moves", *clues_of("chart"))
    page.object_list = shown.filter(pk__in=list(page)).order_by(*NEWEST_FIRST)
    return page
