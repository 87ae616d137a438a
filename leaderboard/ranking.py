"""The one definition of rank: by time, then by the earlier finish."""

from dataclasses import dataclass

from django.db.models import Q, QuerySet

from leaderboard.models import Attempt, FastestTime

ORDER = ("time_ms", "finished_at", "pk")
PAGE_SIZE = 20
AFTER_EVERY_CLAIM = 2**63 - 1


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


def _place(solve: Attempt | FastestTime, pk: int) -> int:
    time_ms, finished_at = solve.time_ms, solve.finished_at
    wins_tie = Q(finished_at__lt=finished_at) | Q(finished_at=finished_at, pk__lt=pk)
    no_slower = ranked(solve.chart_id).filter(time_ms__lte=time_ms)
    return no_slower.filter(Q(time_ms__lt=time_ms) | wins_tie).count() + 1


def rank_of(time: FastestTime) -> int | None:
    return _place(time, time.pk) if time.is_listed else None


def rank_if_claimed(attempt: Attempt) -> int | None:
    return None if attempt.time_ms is None else _place(attempt, AFTER_EVERY_CLAIM)


def page_of(chart_id: int, number: int) -> list[Row]:
    """The rows of a page, counted from 1."""
    start = (number - 1) * PAGE_SIZE
    # Skipping is done in the index alone, and only the page's rows are joined to their names.
    on_page = ranked(chart_id).values("pk")[start : start + PAGE_SIZE]
    rows = FastestTime.objects.filter(pk__in=on_page).order_by(*ORDER)
    return [
        Row(rank, pk, str(name), time_ms)
        for rank, (pk, name, time_ms) in enumerate(
            rows.values_list("pk", "player__name", "time_ms"), start + 1
        )
    ]
