"""What anyone may see of an account. Of charts that were never listed, it names only races'."""

from dataclasses import dataclass

from django.db.models import FilteredRelation, Q
from django.shortcuts import get_object_or_404

from charts.catalogue import current_catalogue
from charts.models import Origin, clues_of
from leaderboard.boards.models import HeldRecord
from leaderboard.daily.streaks import Streak, streaks_of
from leaderboard.models import FastestTime, TimeStatus
from summandum_site.accounts.models import Player
from summandum_site.accounts.names import name_key
from summandum_site.base.paging import rows_on

LATEST_SHOWN = 10
LISTED = (Origin.SHELF, Origin.DAILY)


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
        # A chart that a player has solved is released, so its status need not be asked.
        is_shown = Q(chart__origin__in=LISTED) | Q(chart__was_raced=True)
        solves = player.attempts.filter(is_shown, finished_at__isnull=False, by_curator=False)
        is_claim = Q(chart__times__player=player, chart__times__status=TimeStatus.LISTED)
        solves = solves.annotate(time=FilteredRelation("chart__times", condition=is_claim))
        # The id of the listed time, if any, by the slug of each solved chart.
        self._solved = dict(solves.values_list("chart__slug", "time__pk"))
        self._time_ids = sorted(filter(None, self._solved.values()), reverse=True)
        # Anyone can make races without end, so they hold no records.
        held = HeldRecord.objects.filter(player=player, chart__origin__in=LISTED)
        self._record_ids = list(held.order_by("-time_id").values_list("time_id", flat=True))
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
