"""What a cached board's answer depends on, read for every request.

The SQL is written out because a queryset takes 0.2 to 0.5 ms for these 0.03, and there is little
else to such a request. Who may see a board is the view's decision: these only change with every
column that it could rest on.
"""

from zlib import crc32

from django.db import connection

from leaderboard.boards.sprint_boards import Period, board_key

_CHART = """
    SELECT b.revision, c.id, c.status, c.publish_at, c.last_opened_on, s.status, s.publish_at
    FROM charts_chart c
    LEFT JOIN charts_shelf s ON s.id = c.shelf_id
    LEFT JOIN leaderboard_board b ON b.chart_id = c.id
    WHERE c.slug = %s
"""
_SHELF = """
    SELECT b.revision, s.status, s.publish_at
    FROM charts_shelf s
    LEFT JOIN standing_countedchart c ON c.shelf_id = s.id
    LEFT JOIN leaderboard_board b ON b.chart_id = c.chart_id
    WHERE s.slug = %s
"""
_SPRINT = "SELECT revision FROM standing_sprintboard WHERE key IN (%s, %s)"


def chart_revision(slug: str) -> str:
    return _digest(_CHART, slug)


def shelf_revision(slug: str) -> str:
    """Changes with the board of any chart that the shelf counts."""
    return _digest(_SHELF, slug)


def sprint_revision(discipline: str, period: str = "") -> str:
    """Changes with either board of the discipline, and as a week begins."""
    return _digest(_SPRINT, *(board_key(discipline, each) for each in Period))


def _digest(query: str, *keys: str) -> str:
    """The same in every process, since a page and its socket may come from two."""
    with connection.cursor() as cursor:
        cursor.execute(query, keys)
        rows = sorted(map(repr, cursor.fetchall()))
    return f"{crc32(repr([keys, rows]).encode()):x}"
