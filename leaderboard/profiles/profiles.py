"""What anyone may see of an account. Of charts that were never listed, it names only races'."""

from dataclasses import dataclass

from django.db.models import Case, FilteredRelation, Q, When
from django.shortcuts import get_object_or_404

from charts.catalogue import current_catalogue
from charts.models import PUBLIC_ORIGINS, clues_of
from leaderboard.boards.models import HeldRecord
from leaderboard.daily.streaks import Streak, streaks_of
from leaderboard.models import FastestTime, TimeStatus
from summandum_site.accounts.models import Player
from summandum_site.accounts.names import name_key
from summandum_site.base.paging import rows_on

LATEST_SHOWN = 10


@dataclass(frozen=True, slots=True)
class ShelfProgress:
    slug: str
    title: str
    kind: str
    charts: int
    solved: int
    claimed: int


def find_account(name: str, viewer: Player | None) -> Player:
    """By any spelling of the name, or 404. A barred or private one is seen by its owner alone."""
    accounts = Player.objects.filter(name_key=name_key(name), is_active=True)
    if viewer is None or viewer.name_key != name_key(name):
        accounts = accounts.filter(is_barred=False, is_private=False)
    return get_object_or_404(accounts)


class Profile:
    def __init__(self, player: Player) -> None:
        self.player = player
        solves = player.attempts.filter(finished_at__isnull=False, by_curator=False)
        is_claim = Q(chart__times__player=player, chart__times__status=TimeStatus.LISTED)
        solves = solves.annotate(time=FilteredRelation("chart__times", condition=is_claim))
        # A solved chart is released, so its status need not be asked. Its origin is asked in the
        # answer, since for a filter PostgreSQL would begin by reading every chart.
        is_shown = Q(chart__origin__in=PUBLIC_ORIGINS) | Q(chart__raced_until__isnull=False)
        slug = Case(When(is_shown, then="chart__slug"))
        # By slug, the id of the listed time if there is one.
        self._solved = dict(solves.values_list(slug, "time__pk"))
        self._solved.pop(None, None)
        self._time_ids = sorted(filter(None, self._solved.values()), reverse=True)
        # Anyone can make races without end, so they hold no records.
        held = HeldRecord.objects.filter(player=player).order_by("-time_id")
        records = held.values_list("time_id", "chart__origin")
        self._record_ids = [time_id for time_id, origin in records if origin in PUBLIC_ORIGINS]
        self.solved = len(self._solved)
        self.claimed = len(self._time_ids)
        self.record_count = len(self._record_ids)

    def streaks(self) -> dict[str, Streak]:
        return streaks_of(self.player)

    def shelves(self) -> list[ShelfProgress]:
        """Those on which the player has solved a chart, as they stand in the atlas now."""
        progress = []
        for shelf in current_catalogue().shelves.values():
            if times := [self._solved[e.slug] for e in shelf.entries if e.slug in self._solved]:
                counts = len(shelf.entries), len(times), len(times) - times.count(None)
                progress.append(ShelfProgress(shelf.slug, shelf.title, shelf.kind, *counts))
        return progress

    def records(self, page: int) -> list[FastestTime]:
        return _newest_first(self._record_ids[rows_on(page)])

    def latest(self) -> list[FastestTime]:
        return _newest_first(self._time_ids[:LATEST_SHOWN])


def _newest_first(time_ids: list[int]) -> list[FastestTime]:
    times = FastestTime.objects.filter(pk__in=time_ids).select_related("chart")
    return list(times.defer(*clues_of("chart")).order_by("-pk"))
