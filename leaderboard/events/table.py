"""An event's table: who has begun and solved what, and the places. Times are the server's."""

from bisect import bisect_left
from collections.abc import Hashable, Sequence
from datetime import datetime
from functools import lru_cache
from typing import Literal, TypedDict

from django.db.models import Count, Max, Q, Sum

from leaderboard.attempts.opening import milliseconds_between
from leaderboard.events.models import MOST_CHARTS, Event, Round
from leaderboard.models import Attempt


class Cell(TypedDict):
    state: Literal["begun", "solved", "late"]
    time_ms: int | None
    hint: bool
    reload: bool


class Row(TypedDict):
    id: int
    name: str
    host: bool
    looked: bool
    place: int | None
    solved: int
    total_ms: int
    charts: list[Cell | None]


def read_table(event: Event, rounds: Sequence[Round]) -> list[Row]:
    """In the order of places, then of joining."""
    columns = _columns(event, [each.chart_id for each in rounds])
    rows = []
    for pk, player_id, nickname in event.members.values_list("pk", "player", "nickname"):
        charts = [column.get(player_id) for column in columns]
        times = [cell["time_ms"] or 0 for cell in charts if cell and cell["state"] == "solved"]
        is_host = player_id == event.host_id
        rows.append(
            Row(
                id=pk,
                name=nickname,
                host=is_host,
                looked=is_host and event.host_has_looked,
                place=None,
                solved=len(times),
                total_ms=sum(times),
                charts=charts,
            )
        )
    _give_places([row for row in rows if row["solved"] and not row["looked"]])
    return sorted(rows, key=lambda row: (row["place"] is None, row["place"], row["id"]))


def _columns(event: Event, chart_ids: list[int]) -> list[dict[int, Cell]]:
    """A finish changes one chart's column, and a host's act none, so only those are read again.

    A solved attempt's times never change. All else that a cell shows changes one of these totals.
    """
    totals = (
        Attempt.objects.filter(chart__in=chart_ids)
        .values_list("chart")
        .annotate(
            solved=Count("finished_at"),
            hints=Count("chart", filter=Q(assisted=True)),
            reloads=Count("chart", filter=Q(interrupted=True)),
            players=Sum("player"),
            newest_player=Max("player"),
        )
    )
    revisions = {row[0]: (event.code, *row) for row in totals}
    return [
        _column(chart_id, event.closes_at, revisions[chart_id]) if chart_id in revisions else {}
        for chart_id in chart_ids
    ]


@lru_cache(maxsize=3 * MOST_CHARTS)
def _column(chart_id: int, closes_at: datetime, revision: Hashable) -> dict[int, Cell]:
    """By player."""
    facts = "player", "opened_at", "finished_at", "assisted", "interrupted"
    attempts = Attempt.objects.filter(chart=chart_id).values_list(*facts)
    return {player: _cell(closes_at, *rest) for player, *rest in attempts}


def _cell(
    closes_at: datetime, opened_at: datetime, finished_at: datetime | None, hint: bool, reload: bool
) -> Cell:
    if finished_at is None:
        return Cell(state="begun", time_ms=None, hint=hint, reload=reload)
    return Cell(
        state="solved" if finished_at < closes_at else "late",
        time_ms=milliseconds_between(opened_at, finished_at),
        hint=hint,
        reload=reload,
    )


def _give_places(rows: Sequence[Row]) -> None:
    """Most solved, then least time. Equal rows share a place."""

    def score(row: Row) -> tuple[int, int]:
        return -row["solved"], row["total_ms"]

    scores = sorted(map(score, rows))
    for row in rows:
        row["place"] = bisect_left(scores, score(row)) + 1
