"""The one definition of rank: by time, then by the earlier finish."""

from dataclasses import dataclass
from datetime import datetime

from django.db import connection
from django.db.models import DateTimeField, QuerySet

from leaderboard.boards.buckets import bucket_start
from leaderboard.models import Attempt, FastestTime, TimeStatus
from summandum_site.base.paging import rows_on

ORDER = ("time_ms", "finished_at", "id")
AFTER_EVERY_CLAIM = 2**63 - 1

# The histogram has counted the faster buckets, so only the time's own is walked. It is SQL because
# the ORM cannot compare rows, and one statement so that both counts see the same claims.
_COUNT_AHEAD = f"""
    SELECT COUNT(*) + (
        SELECT COALESCE(SUM(times), 0) FROM standing_timebucket
        WHERE chart_id = %(chart)s AND start_ms < %(bucket)s)
    FROM leaderboard_fastesttime
    WHERE chart_id = %(chart)s AND status = '{TimeStatus.LISTED}'
        AND time_ms BETWEEN %(bucket)s AND %(time_ms)s
        AND ({", ".join(ORDER)}) < ({", ".join(f"%({key})s" for key in ORDER)})
"""  # noqa: S608


@dataclass(frozen=True, slots=True)
class Row:
    rank: int
    id: int
    name: str
    time_ms: int


def ranked(chart_id: int) -> QuerySet[FastestTime]:
    return FastestTime.objects.listed().filter(chart_id=chart_id).order_by(*ORDER)


def _place(chart_id: int, time_ms: int, finished_at: datetime | None, time_id: int) -> int:
    values = {
        "chart": chart_id,
        "bucket": bucket_start(time_ms),
        "time_ms": time_ms,
        "finished_at": DateTimeField().get_db_prep_value(finished_at, connection),
        "id": time_id,
    }
    with connection.cursor() as cursor:
        cursor.execute(_COUNT_AHEAD, values)
        return int(cursor.fetchone()[0]) + 1


def rank_of(time: FastestTime) -> int | None:
    if not time.is_listed:
        return None
    return _place(time.chart_id, time.time_ms, time.finished_at, time.pk)


def rank_if_claimed(attempt: Attempt) -> int | None:
    if attempt.time_ms is None:
        return None
    return _place(attempt.chart_id, attempt.time_ms, attempt.finished_at, AFTER_EVERY_CLAIM)


def page_of(chart_id: int, number: int) -> list[Row]:
    """The rows of a page, counted from 1."""
    span = rows_on(number)
    # Skipping is done in the index alone, and only the page's rows are joined to their names.
    on_page = ranked(chart_id).values("pk")[span]
    rows = FastestTime.objects.filter(pk__in=on_page).order_by(*ORDER)
    return [
        Row(rank, pk, str(name), time_ms)
        for rank, (pk, name, time_ms) in enumerate(
            rows.values_list("pk", "player__name", "time_ms"), span.start + 1
        )
    ]
