"""What pages and the API read of charts, boards and a player's progress."""

from dataclasses import dataclass

from django.contrib.auth.models import AnonymousUser
from django.http import Http404
from django.shortcuts import get_object_or_404

from charts.models import Chart, Origin
from leaderboard.models import Attempt, FastestTime
from summandum_site.accounts.models import Player


@dataclass(frozen=True, slots=True)
class Progress:
    slug: str
    attempt_id: str
    solved: bool
    time_ms: int | None
    claim_status: str | None

    @property
    def state(self) -> str:
        return "solved" if self.solved else "begun"


def chart_to_open(slug: str, player: Player | AnonymousUser | None) -> tuple[Chart, bool]:
    """The chart if this player may open it, and whether only as a curator's play-test. Else 404."""
    if chart := Chart.objects.published().filter(slug=slug).first():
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


def own_time(chart: Chart, player: Player | None) -> FastestTime | None:
    return FastestTime.objects.filter(chart=chart, player=player).first() if player else None


def progress_of(player: Player | None) -> list[Progress]:
    """Every chart that the player has opened, in one query."""
    if player is None:
        return []
    rows = Attempt.objects.filter(player=player).values_list(
        "chart__slug", "pk", "finished_at", "time_ms", "claim__status"
    )
    return [
        Progress(slug, str(pk), finished_at is not None, time_ms, claim_status)
        for slug, pk, finished_at, time_ms, claim_status in rows
    ]
