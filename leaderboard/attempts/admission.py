"""Which charts a player may open."""

from contextlib import suppress

from django.http import Http404
from django.shortcuts import get_object_or_404

from charts.models import Chart, Origin
from summandum_site.accounts.models import Player


def chart_to_open(slug: str, player: Player | None) -> tuple[Chart, bool]:
    """The chart if this player may open it, and whether only as a curator's play-test. Else 404."""
    with suppress(Chart.DoesNotExist):
        return Chart.objects.published().get(slug=slug), False
    if player is None:
        raise Http404
    retired = Chart.objects.released().filter(slug=slug)
    if chart := retired.filter(attempts__player=player, attempts__by_curator=False).first():
        return chart, False
    if not player.has_perm("charts.view_chart"):
        raise Http404
    return get_object_or_404(Chart, slug=slug, origin=Origin.SHELF), True
