"""How far a player has got on the shelves. Free and daily charts have no end, so are left out."""

from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Case, QuerySet, When

from leaderboard.models import Attempt
from summandum_site.accounts.models import Player


class Progress(NamedTuple):
    state: str
    time_ms: int | None
    is_unclaimed: bool
    local_time_ms: int | None
    is_late: bool

    @property
    def is_solved(self) -> bool:
        return self.state == "solved"


def _shelved_attempts(player_id: int) -> QuerySet[Attempt]:
    return Attempt.objects.filter(player_id=player_id, chart__shelf__isnull=False)


def _progress(player_id: int) -> QuerySet[Attempt, Any]:
    # No date and no UUID is selected, since parsing them costs more than the query.
    is_solved = Case(When(finished_at=None, then=0), default=1)
    played = _shelved_attempts(player_id).exclude(page=None, finished_at=None).order_by("opened_at")
    return played.values_list("chart__slug", is_solved, "time_ms", "claim", "local_time_ms", "late")


def progress_of(player: Player | None) -> dict[str, Progress]:
    """By slug, for the shelf charts that the player has opened in play, in that order."""
    rows = _progress(player.pk) if player else []
    return {
        slug: Progress(
            state="solved" if is_solved else "begun",
            time_ms=time_ms,
            is_unclaimed=time_ms is not None and not claim,
            local_time_ms=local_time_ms,
            is_late=is_late,
        )
        for slug, is_solved, time_ms, claim, local_time_ms, is_late in rows
    }


def solved_slugs(player: Player | None) -> set[str]:
    if player is None:
        return set()
    solved = _shelved_attempts(player.pk).exclude(finished_at=None)
    return set(solved.values_list("chart__slug", flat=True))


def attempt_ids_at(player: Player, slugs: list[str]) -> dict[str, UUID]:
    return dict(player.attempts.filter(chart__slug__in=slugs).values_list("chart__slug", "pk"))
