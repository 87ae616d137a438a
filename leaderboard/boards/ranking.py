"""The one definition of rank: by time, then by the earlier finish."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.db import connection
from django.db.models import DateTimeField, QuerySet

from leaderboard.boards.buckets import bucket_start
from leaderboard.boards.models import BestResult
from leaderboard.models import Attempt, FastestTime, TimeStatus
from summandum_site.base.paging import rows_on

ORDER = ("time_ms", "finished_at", "id")
BEST_ORDER = (*ORDER[:-1], "time_id")
AFTER_EVERY_CLAIM = 2**63 - 1


def _count_ahead(buckets: str, times: str, board: str, order: tuple[str, ...]) -> str:
    """The buckets have counted the faster spans, so only the time's own is walked.

    It is SQL because the ORM cannot compare rows, and one statement so that both counts agree.
    """
    return f"""
        SELECT COUNT(*) + (
            SELECT COALESCE(SUM(times), 0) FROM {buckets}
            WHERE {board} = %(board)s AND start_ms < %(bucket)s)
        FROM {times} AS listed
        WHERE {board} = %(board)s AND time_ms BETWEEN %(bucket)s AND %(time_ms)s
            AND ({", ".join(order)}) < ({", ".join(f"%({key})s" for key in ORDER)})
    """  # noqa: S608


_LISTED = f"(SELECT * FROM leaderboard_fastesttime WHERE status = '{TimeStatus.LISTED}')"  # noqa: S608
_ON_A_CHART = _count_ahead("standing_timebucket", _LISTED, "chart_id", ORDER)
_ON_A_SPRINT_BOARD = _count_ahead(
    "standing_resultbucket", "standing_bestresult", "board_id", BEST_ORDER
)


@dataclass(frozen=True, slots=True)
class Row:
    rank: int
    id: int
    name: str
    time_ms: int
    private: bool


def ranked(chart_id: int) -> QuerySet[FastestTime]:
    return FastestTime.objects.listed().filter(chart_id=chart_id).order_by(*ORDER)


def _place(
    query: str, board: int | str, time_ms: int, finished_at: datetime | None, time_id: int
) -> int:
    values = {
        "board": board,
        "bucket": bucket_start(time_ms),
        "time_ms": time_ms,
        "finished_at": DateTimeField().get_db_prep_value(finished_at, connection),
        "id": time_id,
    }
    with connection.cursor() as cursor:
        cursor.execute(query, values)
        return int(cursor.fetchone()[0]) + 1


def rank_of_best(best: BestResult) -> int:
    return _place(_ON_A_SPRINT_BOARD, best.board_id, best.time_ms, best.finished_at, best.time_id)


def rank_of(time: FastestTime) -> int | None:
    """For a sprint's result, the rank of all time, if it is its player's best."""
    if time.discipline:
        bests = BestResult.objects.filter(player=time.player_id, board=time.discipline)
        best = bests.filter(time_id=time.pk).first()
        return rank_of_best(best) if best else None
    if not time.is_listed:
        return None
    return _place(_ON_A_CHART, time.chart_id, time.time_ms, time.finished_at, time.pk)


def rank_if_claimed(attempt: Attempt) -> int | None:
    if attempt.time_ms is None or not attempt.chart.has_own_board:
        return None
    return _place(
        _ON_A_CHART, attempt.chart_id, attempt.time_ms, attempt.finished_at, AFTER_EVERY_CLAIM
    )


def page_of(chart_id: int, number: int) -> list[Row]:
    """The rows of a page, counted from 1."""
    span = rows_on(number)
    # Skipping is done in the index alone, and only the page's rows are joined to their names.
    return rows_of(ranked(chart_id).values("pk")[span], first_rank=span.start + 1)


def rows_of(time_ids: QuerySet[Any, Any], *, first_rank: int) -> list[Row]:
    rows = FastestTime.objects.filter(pk__in=time_ids).order_by(*ORDER)
    return [
        Row(rank, pk, str(name), time_ms, private)
        for rank, (pk, name, time_ms, private) in enumerate(
            rows.values_list("pk", "player__name", "time_ms", "player__is_private"), first_rank
        )
    ]
