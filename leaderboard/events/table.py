"""An event's table: who has begun and solved what, and the places. Times are the server's."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import datetime
from typing import Literal, TypedDict

from leaderboard.attempts.opening import milliseconds_between
from leaderboard.events.models import Event, Round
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
    chart_ids = [each.chart_id for each in rounds]
    facts = "player", "chart", "opened_at", "finished_at", "assisted", "interrupted"
    attempts = Attempt.objects.filter(chart__in=chart_ids).values_list(*facts)
    cells = {(player, chart): _cell(event.closes_at, *rest) for player, chart, *rest in attempts}
    rows = []
    for pk, player_id, nickname in event.members.values_list("pk", "player", "nickname"):
        charts = [cells.get((player_id, chart_id)) for chart_id in chart_ids]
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
