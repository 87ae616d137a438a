"""Adding times to the summaries and taking them out, in one statement a table.

The SQL is written out because the ORM's upsert can replace a count but not add to it. One time,
all of a player's, a moved chart and a whole rebuild go through the same statements.
"""

# ruff: noqa: S608  # Only this module's constants are formatted in. Values are parameters.

from collections.abc import Sequence
from typing import Literal, NamedTuple
from uuid import uuid4

from django.db import connection

from charts.models import Status
from leaderboard.boards.buckets import GRAINS, LAST_BUCKET_MS
from leaderboard.boards.ranking import ORDER
from leaderboard.models import TimeStatus

Sign = Literal[1, -1]

CHARTS_A_STATEMENT = 500


class Times(NamedTuple):
    """A condition on the times `t`. It leaves out sprints' results, which `bests` sums up."""

    sql: str
    params: Sequence[int] = ()

    @property
    def charts(self) -> str:
        return f"SELECT t.chart_id FROM leaderboard_fastesttime t WHERE {self.sql}"


_LISTED = f"t.status = '{TimeStatus.LISTED}'"
ALL_LISTED = Times(f"{_LISTED} AND t.discipline IS NULL")

_BUCKET_START = "CASE {} ELSE {} END".format(
    " ".join(f"WHEN t.time_ms < {end} THEN t.time_ms / {grain} * {grain}" for end, grain in GRAINS),
    LAST_BUCKET_MS,
)


def one_time(time_id: int) -> Times:
    return Times("t.id = %s", [time_id])


def times_of(player_id: int, status: TimeStatus) -> Times:
    return Times(
        f"t.player_id = %s AND t.status = '{status}' AND t.discipline IS NULL", [player_id]
    )


def listed_on(chart_ids: Sequence[int]) -> Times:
    return Times(f"{_LISTED} AND t.chart_id IN ({_places(chart_ids)})", chart_ids)


def add_to_boards(times: Times, sign: Sign = 1) -> None:
    """Count them, and give their boards a new revision."""
    _execute(
        f"""
        UPDATE leaderboard_board AS board SET revision = %s, claims = claims + {sign} * (
            SELECT COUNT(*) FROM leaderboard_fastesttime t
            WHERE t.chart_id = board.chart_id AND {times.sql})
        WHERE chart_id IN ({times.charts})
        """,
        [uuid4().hex, *times.params, *times.params],
    )


def add_to_buckets(times: Times, sign: Sign = 1) -> None:
    _execute(
        f"""
        INSERT INTO standing_timebucket AS bucket (chart_id, start_ms, times)
        SELECT t.chart_id, {_BUCKET_START}, {sign} * COUNT(*)
        FROM leaderboard_fastesttime t WHERE {times.sql} GROUP BY 1, 2
        ON CONFLICT (chart_id, start_ms) DO UPDATE SET times = bucket.times + excluded.times
        """,
        times.params,
    )


def add_to_shelves(times: Times, sign: Sign = 1) -> None:
    """Times on a chart that is counted on no shelf are passed over."""
    _execute(
        f"""
        INSERT INTO standing_shelftally AS tally (player_id, shelf_id, charts, total_ms)
        SELECT t.player_id, c.shelf_id, {sign} * COUNT(*), {sign} * SUM(t.time_ms)
        FROM leaderboard_fastesttime t JOIN standing_countedchart c ON c.chart_id = t.chart_id
        WHERE {times.sql} GROUP BY 1, 2
        ON CONFLICT (player_id, shelf_id) DO UPDATE
        SET charts = tally.charts + excluded.charts, total_ms = tally.total_ms + excluded.total_ms
        """,
        times.params,
    )
    if sign < 0:
        _execute(
            f"""
            DELETE FROM standing_shelftally WHERE charts = 0 AND shelf_id IN (
                SELECT c.shelf_id FROM standing_countedchart c WHERE c.chart_id IN ({times.charts}))
            """,
            times.params,
        )


def elect_records(times: Times) -> bool:
    """Find the record of each chart that these times are on. True if any has a new one."""
    _execute(
        f"""
        UPDATE leaderboard_board AS board SET (record_id, record_ms) = (
            SELECT id, time_ms FROM leaderboard_fastesttime t
            WHERE t.chart_id = board.chart_id AND {_LISTED}
            ORDER BY {", ".join(ORDER)} LIMIT 1)
        WHERE chart_id IN ({times.charts})
        """,
        times.params,
    )
    taken = _execute(
        f"""
        INSERT INTO standing_heldrecord AS held (chart_id, player_id, time_id)
        SELECT record.chart_id, record.player_id, record.id
        FROM leaderboard_board b JOIN leaderboard_fastesttime record ON record.id = b.record_id
        WHERE b.chart_id IN ({times.charts})
        ON CONFLICT (chart_id) DO UPDATE
        SET player_id = excluded.player_id, time_id = excluded.time_id
        WHERE held.time_id <> excluded.time_id
        """,
        times.params,
    )
    return taken > 0


def drop_vacant_records(times: Times) -> bool:
    """Forget the holder of each of these times' charts that has no record left. True if any."""
    dropped = _execute(
        f"""
        DELETE FROM standing_heldrecord WHERE chart_id IN (
            SELECT chart_id FROM leaderboard_board
            WHERE claims = 0 AND chart_id IN ({times.charts}))
        """,
        times.params,
    )
    return dropped > 0


def start_counting(chart_ids: Sequence[int]) -> None:
    """Note the shelf of each published chart that has none noted. It adds no times."""
    for start in range(0, len(chart_ids), CHARTS_A_STATEMENT):
        batch = chart_ids[start : start + CHARTS_A_STATEMENT]
        _execute(
            f"""
            INSERT INTO standing_countedchart (chart_id, shelf_id)
            SELECT id, shelf_id FROM charts_chart
            WHERE id IN ({_places(batch)})
                AND shelf_id IS NOT NULL AND status = '{Status.PUBLISHED}'
            ON CONFLICT DO NOTHING
            """,
            batch,
        )


def _places(values: Sequence[int]) -> str:
    return ", ".join(["%s"] * len(values))


def _execute(sql: str, params: Sequence[int | str]) -> int:
    """How many rows it wrote."""
    with connection.cursor() as cursor:
        cursor.execute(sql, params)
        return int(cursor.rowcount)
