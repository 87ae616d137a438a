"""A discipline's boards: each player's best result, of this week and of all time."""

from datetime import UTC, datetime, timedelta
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple
from uuid import UUID

from django.utils import timezone

from charts.games import DISCIPLINES
from charts.games.game import Discipline
from charts.models import GRADE_NAMES
from leaderboard.boards import ranking
from leaderboard.boards.models import BestResult, ResultBucket, SprintBoard
from summandum_site.accounts.models import Player
from summandum_site.base.paging import PAGE_SIZE, rows_on


class Period(StrEnum):
    WEEK = "week"
    ALL_TIME = "all-time"


def board_key(discipline: str, period: Period, moment: datetime | None = None) -> str:
    """A week begins on Monday at 00:00 UTC."""
    if period == Period.ALL_TIME:
        return discipline
    day = (moment or timezone.now()).astimezone(UTC).date()
    return f"{discipline} {day - timedelta(days=day.weekday())}"


class ResultBoard:
    def __init__(self, discipline: str, period: Period) -> None:
        self.key = board_key(discipline, period)
        self.bests = BestResult.objects.filter(board=self.key).order_by(*ranking.BEST_ORDER)

    @cached_property
    def _summary(self) -> SprintBoard | None:
        return SprintBoard.objects.filter(pk=self.key).first()

    def count(self) -> int:
        return self._summary.players if self._summary else 0

    def page(self, number: int) -> list[ranking.Row]:
        if (span := rows_on(number)).start >= self.count():
            return []
        from_ms, skipped = self._bucket_holding(span.start) if span.start else (0, 0)
        onward = self.bests.filter(time_ms__gte=from_ms).values("time_id")[span.start - skipped :]
        return ranking.rows_of(onward[:PAGE_SIZE], first_rank=span.start + 1)

    def _bucket_holding(self, index: int) -> tuple[int, int]:
        """Its start, and the rows before it. So a late page walks only one bucket."""
        buckets = ResultBucket.objects.filter(board=self.key).order_by("start_ms")
        before = 0
        for start_ms, times in buckets.values_list("start_ms", "times"):
            if before + times > index:
                return start_ms, before
            before += times
        return 0, 0

    def row_of(self, player: Player | None) -> ranking.Row | None:
        if not (player and player.name):
            return None
        own = BestResult.objects.filter(player=player, board=self.key)
        if not (best := own.first()):
            return None
        rows = ranking.rows_of(own.values("time_id"), first_rank=ranking.rank_of_best(best))
        return next(iter(rows), None)


class Leaders(NamedTuple):
    discipline: Discipline
    week: ranking.Row | None
    all_time: ranking.Row | None

    @property
    def grade(self) -> str:
        return str(GRADE_NAMES[self.discipline.grade])


def leaders() -> list[Leaders]:
    """Who is first on each board. It takes one query while none of them changes."""
    keys = {each: [board_key(each, period) for period in Period] for each in DISCIPLINES}
    boards = SprintBoard.objects.filter(pk__in=chain(*keys.values()))
    first = {key: _leader(key, revision) for key, revision in boards.values_list("pk", "revision")}
    return [Leaders(DISCIPLINES[each], *map(first.get, pair)) for each, pair in keys.items()]


@lru_cache(maxsize=64)
def _leader(key: str, revision: UUID) -> ranking.Row | None:
    bests = BestResult.objects.filter(board=key).order_by(*ranking.BEST_ORDER)
    return next(iter(ranking.rows_of(bests.values("time_id")[:1], first_rank=1)), None)
