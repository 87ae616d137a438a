"""What pages and the API read of a chart's board, and who may open the chart."""

from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from charts.models import Chart, Origin
from leaderboard.models import FastestTime
from summandum_site.accounts.models import Player
from summandum_site.prepared import Prepared


class Summary(NamedTuple):
    chart_id: int
    revision: UUID | None
    claims: int


@Prepared
def _summary(slug: str, now: datetime) -> QuerySet[Chart, tuple[int, UUID | None, int | None]]:
    charts = Chart.objects.released(now).filter(slug=slug).order_by()
    return charts.values_list("pk", "board__revision", "board__claims")


def summary_of(slug: str) -> Summary | None:
    """How a chart's board stands, if the chart is released."""
    row = _summary.first(slug=slug, now=timezone.now())
    return Summary(row[0], row[1], row[2] or 0) if row else None


@Prepared
def _published_chart(slug: str, now: datetime) -> QuerySet[Chart]:
    return Chart.objects.published(now).filter(slug=slug).order_by()


def chart_to_open(slug: str, player: Player | AnonymousUser | None) -> tuple[Chart, bool]:
    """The chart if this player may open it, and whether only as a curator's play-test. Else 404."""
    if chart := _published_chart.first(slug=slug, now=timezone.now()):
        return chart, False
    if not isinstance(player, Player):
        raise Http404
    retired = Chart.objects.released().filter(slug=slug)
    if chart := retired.filter(attempts__player=player, attempts__by_curator=False).first():
        return chart, False
    if not player.has_perm("charts.view_chart"):
        raise Http404
    return get_object_or_404(Chart, slug=slug, origin=Origin.SHELF), True


def record_of(chart: Chart) -> FastestTime | None:
    return FastestTime.objects.select_related("player").filter(record_of=chart.pk).first()


def find_released_chart(slug: str) -> Chart:
    """Without its clues. Else 404."""
    return get_object_or_404(Chart.objects.released().without_clues(), slug=slug)


def find_listed_time(slug: str, time_id: int) -> FastestTime:
    """Ids can be counted through, so the slug is asked for too: a free chart's is its secret."""
    chart = get_object_or_404(Chart.objects.released(), slug=slug)
    return get_object_or_404(chart.times.listed().select_related("player"), pk=time_id)
