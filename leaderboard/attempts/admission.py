"""Which charts a player may open, and which attempts they may act on."""

from contextlib import suppress
from uuid import UUID

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404

from charts.models import Chart, Origin
from charts.own.twins import successor_of
from leaderboard.models import Attempt
from summandum_site.accounts.models import Player
from summandum_site.accounts.players import require_player


class Superseded(Http404):
    """A player's own chart has since come out on the site, where its times are ranked."""

    def __init__(self, successor: Chart) -> None:
        super().__init__()
        self.successor = successor


def check_not_superseded(chart: Chart) -> None:
    if successor := successor_of(chart):
        raise Superseded(successor)


def chart_to_open(slug: str, player: Player | None) -> tuple[Chart, bool]:
    """The chart if this player may open it, and whether only as a curator's play-test. Else 404."""
    with suppress(Chart.DoesNotExist):
        published = Chart.objects.published().get(slug=slug)
        check_not_superseded(published)
        return published, False
    if player is None:
        raise Http404
    retired = Chart.objects.released().filter(slug=slug)
    if chart := retired.filter(attempts__player=player, attempts__by_curator=False).first():
        return chart, False
    if not player.has_perm("charts.view_chart"):
        raise Http404
    return get_object_or_404(Chart, slug=slug, origin=Origin.SHELF), True


def own_attempt(request: HttpRequest, attempt_id: UUID) -> Attempt:
    """The caller's attempt, with its chart. Another player's is a 404, like a missing one."""
    return _own(request, pk=attempt_id)


def own_attempt_at(request: HttpRequest, slug: str) -> Attempt:
    """The same by its chart, wherever curators have put that since."""
    return _own(request, chart__slug=slug)


def _own(request: HttpRequest, **which: object) -> Attempt:
    player = require_player(request)
    attempt = get_object_or_404(Attempt.objects.select_related("chart"), player=player.pk, **which)
    attempt.player = player
    return attempt
