"""What pages and the API read of a chart's board."""

from typing import NamedTuple
from uuid import UUID

from django.shortcuts import get_object_or_404

from charts.models import Chart
from leaderboard.boards.sprint_boards import Period, ResultBoard
from leaderboard.models import FastestTime


class Summary(NamedTuple):
    chart_id: int
    revision: UUID | None
    claims: int


def summary_of(slug: str) -> Summary | None:
    """How a chart's board stands, if the chart is released."""
    charts = Chart.objects.released().filter(slug=slug).order_by("pk")
    row = charts.values_list("pk", "board__revision", "board__claims").first()
    return Summary(row[0], row[1], row[2] or 0) if row else None


def record_beside(time: FastestTime) -> FastestTime | None:
    """The record of the time's chart, or of its discipline."""
    if time.discipline:
        best = ResultBoard(time.discipline, Period.ALL_TIME).bests.values("time_id")[:1]
        return FastestTime.objects.filter(pk__in=best).first()
    return FastestTime.objects.filter(record_of=time.chart_id).first()


def find_released_chart(slug: str) -> Chart:
    """Without its clues. Else 404."""
    return get_object_or_404(Chart.objects.released().without_clues(), slug=slug)


def find_listed_time(slug: str, time_id: int) -> FastestTime:
    """Ids can be counted through, so the slug is asked for too: a free chart's is its secret."""
    chart = get_object_or_404(Chart.objects.released(), slug=slug)
    return get_object_or_404(chart.times.listed().select_related("player"), pk=time_id)
