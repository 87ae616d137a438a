"""What anyone may see of an account. Of charts that were never listed, it names only races'."""

from dataclasses import dataclass

from django.db.models import Case, Q, When
from django.shortcuts import get_object_or_404

from charts.catalogue import current_catalogue
from charts.models import Chart, Origin, clues_of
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
        is_shown = Q(origin__in=[Origin.SHELF, Origin.DAILY]) | Q(was_raced=True)
        charts = Chart.objects.released().filter(is_shown)
        solves = charts.filter(
            attempts__player=player, attempts__finished_at__isnull=False, attempts__by_curator=False
        )
        claims = charts.filter(times__player=player, times__status=TimeStatus.LISTED)
        # Anyone can make races without end, so they hold no records.
        record = Case(When(was_raced=False, then="board__record"))
        times = list(claims.order_by("-times").values_list("times", "slug", record))
        self._solved = set(solves.order_by().values_list("slug", flat=True))
        self._claimed = {slug for _, slug, _ in times}
        self._time_ids = [time for time, _, _ in times]
        self._record_ids = [time for time, _, record in times if time == record]
        self.solved = len(self._solved)
        self.claimed = len(self._time_ids)
        self.record_count = len(self._record_ids)

    def streaks(self) -> dict[str, Streak]:
        return streaks_of(self.player)

    def shelves(self) -> list[ShelfProgress]:
        """Those on which the player has solved a chart, as they stand in the atlas now."""
        progress = []
        for shelf in current_catalogue().shelves.values():
            slugs = {entry.slug for entry in shelf.entries}
            if solved := len(slugs & self._solved):
                counts = len(slugs), solved, len(slugs & self._claimed)
                progress.append(ShelfProgress(shelf.slug, shelf.title, shelf.kind, *counts))
        return progress

    def records(self, page: int) -> list[FastestTime]:
        return _newest_first(self._record_ids[rows_on(page)])

    def latest(self) -> list[FastestTime]:
        return _newest_first(self._time_ids[:LATEST_SHOWN])


def _newest_first(time_ids: list[int]) -> list[FastestTime]:
    times = FastestTime.objects.filter(pk__in=time_ids).select_related("chart")
    return list(times.defer(*clues_of("chart")).order_by("-pk"))
