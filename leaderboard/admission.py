"""Which charts a player may open."""

from datetime import datetime

from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from charts.models import Chart, Origin
from summandum_site.accounts.models import Player
from summandum_site.prepared import Prepared


@Prepared
def _published_chart(slug: str, now: datetime) -> QuerySet[Chart]:
    return Chart.objects.published(now).filter(slug=slug).order_by()


def chart_to_open(slug: str, player: Player | None) -> tuple[Chart, bool]:
    """The chart if this player may open it, and whether only as a curator's play-test. Else 404."""
    if chart := _published_chart.first(slug=slug, now=timezone.now()):
        return chart, False
    if player is None:
        raise Http404
    retired = Chart.objects.released().filter(slug=slug)
    if chart := retired.filter(attempts__player=player, attempts__by_curator=False).first():
        return chart, False
    if not player.has_perm("charts.view_chart"):
        raise Http404
    return get_object_or_404(Chart, slug=slug, origin=Origin.SHELF), True
