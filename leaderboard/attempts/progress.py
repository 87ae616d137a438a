"""How far a player has got on the shelves. Free and daily charts have no end, so are left out."""

from typing import NamedTuple
from uuid import UUID

from django.db import connection

from summandum_site.accounts.models import Player

# The atlas runs it, and building it as a queryset takes longer than that.
# A player's claims stand together in the index by player and chart, and not in that by attempt.
_PROGRESS = """
    SELECT c.slug, a.finished_at IS NOT NULL, a.time_ms, t.chart_id, a.local_time_ms, a.late
    FROM leaderboard_attempt a
    JOIN charts_chart c ON c.id = a.chart_id
    LEFT JOIN leaderboard_fastesttime t ON t.player_id = a.player_id AND t.chart_id = a.chart_id
    WHERE a.player_id = %s AND c.shelf_id IS NOT NULL
        AND (a.page IS NOT NULL OR a.finished_at IS NOT NULL)
    ORDER BY a.opened_at
"""


class Progress(NamedTuple):
    state: str
    time_ms: int | None
    is_unclaimed: bool
    local_time_ms: int | None
    is_late: bool

    @property
    def is_solved(self) -> bool:
        return self.state == "solved"


def progress_of(player: Player | None) -> dict[str, Progress]:
    """By slug, for the shelf charts that the player has opened in play, in that order."""
    if player is None:
        return {}
    with connection.cursor() as cursor:
        cursor.execute(_PROGRESS, [player.pk])
        rows = cursor.fetchall()
    return {
        slug: Progress(
            "solved" if is_solved else "begun",
            time_ms,
            time_ms is not None and not claim,
            local_time_ms,
            bool(is_late),
        )
        for slug, is_solved, time_ms, claim, local_time_ms, is_late in rows
    }


def solved_slugs(player: Player | None) -> set[str]:
    if player is None:
        return set()
    solves = player.attempts.filter(finished_at__isnull=False, chart__shelf__isnull=False)
    return set(solves.values_list("chart__slug", flat=True))


def attempt_ids_at(player: Player, slugs: list[str]) -> dict[str, UUID]:
    return dict(player.attempts.filter(chart__slug__in=slugs).values_list("chart__slug", "pk"))
