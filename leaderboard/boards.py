"""What pages and the API read of charts, boards and a player's progress."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils import timezone

from charts.models import Chart, Origin
from leaderboard.models import Attempt, FastestTime
from summandum_site.accounts.models import Player
from summandum_site.prepared import Prepared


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


def own_time(chart: Chart, player: Player | None) -> FastestTime | None:
    return FastestTime.objects.filter(chart=chart, player=player).first() if player else None


@Prepared
def _progress(player_id: int) -> QuerySet[Attempt, Any]:
    return Attempt.objects.filter(player_id=player_id).values_list(
        "chart__slug", "pk", "finished_at", "time_ms", "claim__status"
    )


def progress_of(player: Player | None) -> list[Progress]:
    """Every chart that the player has opened, in one query."""
    if player is None:
        return []
    return [
        Progress(slug, str(pk), finished_at is not None, time_ms, claim_status)
        for slug, pk, finished_at, time_ms, claim_status in _progress.all(player_id=player.pk)
    ]
