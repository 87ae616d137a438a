"""The one definition of rank: by time, then by the earlier finish."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q, QuerySet

from leaderboard.models import Attempt, FastestTime

ORDER = ("time_ms", "finished_at", "pk")
PAGE_SIZE = 20


@dataclass(frozen=True, slots=True)
class Row:
    rank: int
    id: int
    name: str
    time_ms: int


def ranked(chart_id: int) -> QuerySet[FastestTime]:
    return FastestTime.objects.listed().filter(chart_id=chart_id).order_by(*ORDER)


def is_ahead(time: FastestTime, other: FastestTime) -> bool:
    return [getattr(time, key) for key in ORDER] < [getattr(other, key) for key in ORDER]


def _place(chart_id: int, time_ms: int, finished_at: datetime, pk: int | None) -> int:
    """One more than the times ahead. A time with no row yet comes after its exact equals."""
    wins_tie = Q(finished_at__lte=finished_at)
    if pk is not None:
        wins_tie = Q(finished_at__lt=finished_at) | Q(finished_at=finished_at, pk__lt=pk)
    no_slower = ranked(chart_id).filter(time_ms__lte=time_ms)
    return no_slower.filter(Q(time_ms__lt=time_ms) | wins_tie).count() + 1


def rank_of(time: FastestTime) -> int | None:
    if not time.is_listed:
        return None
    return _place(time.chart_id, time.time_ms, time.finished_at, time.pk)


def rank_if_claimed(attempt: Attempt) -> int | None:
    if attempt.time_ms is None or attempt.finished_at is None:
        return None
    return _place(attempt.chart_id, attempt.time_ms, attempt.finished_at, None)


def page_of(chart_id: int, number: int) -> list[Row]:
    """The rows of a page, counted from 1."""
    start = (number - 1) * PAGE_SIZE
    # Skipping is done in the index alone, and only the page's rows are joined to their names.
    on_page = ranked(chart_id).values("pk")[start : start + PAGE_SIZE]
    rows = FastestTime.objects.filter(pk__in=on_page).order_by(*ORDER)
    return [
        Row(rank, *row)
        for rank, row in enumerate(rows.values_list("pk", "player__name", "time_ms"), start + 1)
    ]
