"""Each chart's openings, finish rate and median time, for the desk. Curators' own don't count."""

from collections.abc import Sequence
from typing import NamedTuple

from django.core.cache import caches
from django.db.models import Count, QuerySet

from charts.models import Chart
from leaderboard.models import Attempt
from leaderboard.times import format_seconds

NOTHING = "–"

# Counting a busy chart's attempts is slow, and a minute hardly changes its figures.
BUSY_OPENINGS = 1_000
BUSY_SECONDS = 60


class Figure(NamedTuple):
    label: str
    value: str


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


def _counts(chart_ids: Sequence[int]) -> dict[int, Sequence[int]]:
    """Openings, finishes and accepted first solves, for the charts that have an attempt."""
    kept = caches["local"].get_many([f"openings:{pk}" for pk in chart_ids])
    counts = {pk: kept[key] for pk in chart_ids if (key := f"openings:{pk}") in kept}
    uncounted = set(chart_ids) - set(counts)
    by_chart = _players_attempts().filter(chart__in=uncounted).values_list("chart")
    # A chart that was only printed, or saved for offline, has not been opened. The index lacks
    # `page`, so the unfinished are counted apart, and only their rows are read.
    unfinished = by_chart.filter(time_ms=None, finished_at=None, page__isnull=False)
    begun = dict(unfinished.annotate(Count("chart")))
    for pk, finished, timed in by_chart.annotate(Count("finished_at"), Count("time_ms")):
        openings = finished + begun.get(pk, 0)
        counts[pk] = openings, finished, timed
        if openings >= BUSY_OPENINGS:
            caches["local"].set(f"openings:{pk}", counts[pk], BUSY_SECONDS)
    return counts


def chart_figures(charts: Sequence[Chart]) -> dict[int, list[Figure]]:
    counts = _counts([chart.pk for chart in charts])
    return {chart.pk: _figures(chart.pk, *counts.get(chart.pk, (0, 0, 0))) for chart in charts}


def _figures(chart_id: int, openings: int, finished: int, timed: int) -> list[Figure]:
    return [
        Figure("Openings", f"{openings:,}"),
        Figure("Finished", f"{finished / openings:.0%}" if openings else NOTHING),
        Figure("Median", format_seconds(_median_ms(chart_id, timed)) if timed else NOTHING),
    ]
