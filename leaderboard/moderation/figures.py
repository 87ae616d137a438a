"""Each chart's openings, finish rate and median time, for the desk. Curators' own don't count."""

from collections.abc import Sequence

from django.core.cache import caches
from django.db.models import Count, QuerySet

from charts.desk.extensions import Figure
from charts.models import Chart
from leaderboard.models import Attempt

NOTHING = "–"


def _players_attempts() -> QuerySet[Attempt]:
    # `by_curator=False` is written NOT by_curator, with which SQLite cannot search an index.
    return Attempt.objects.filter(by_curator__in=[False])


def _median_ms(chart_id: int, timed: int) -> int:
    """Of the accepted first solves, of which there are `timed`."""
    key = f"median:{chart_id}:{timed}"
    median: int | None = caches["local"].get(key)
    if median is None:
        attempts = _players_attempts().filter(chart=chart_id, time_ms__gte=0).order_by("time_ms")
        middle = attempts.values_list("time_ms", flat=True)[(timed - 1) // 2 : timed // 2 + 1]
        times = [time_ms or 0 for time_ms in middle]
        median = sum(times) // max(len(times), 1)
        caches["local"].set(key, median)
    return median


def chart_figures(charts: Sequence[Chart]) -> dict[int, list[Figure]]:
    opened = _players_attempts().filter(chart__in=[chart.pk for chart in charts]).values("chart")
    counted = opened.annotate(
        openings=Count("*"), finished=Count("finished_at"), timed=Count("time_ms")
    )
    counts = {
        pk: rest for pk, *rest in counted.values_list("chart", "openings", "finished", "timed")
    }
    return {chart.pk: _figures(chart.pk, *counts.get(chart.pk, (0, 0, 0))) for chart in charts}


def _figures(chart_id: int, openings: int, finished: int, timed: int) -> list[Figure]:
    minutes, seconds = divmod(_median_ms(chart_id, timed) // 1000 if timed else 0, 60)
    return [
        Figure("Openings", f"{openings:,}"),
        Figure("Finished", f"{finished / openings:.0%}" if openings else NOTHING),
        Figure("Median", f"{minutes}:{seconds:02}" if timed else NOTHING),
    ]
