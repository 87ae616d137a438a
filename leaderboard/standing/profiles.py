"""What anyone may see of an account. It names only charts that the site lists for everyone."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count
from django.shortcuts import get_object_or_404

from charts.daily.streaks import Streak, streaks_of
from charts.models import Chart, Shelf, clues_of
from leaderboard.models import FastestTime, TimeStatus
from leaderboard.ranking import PAGE_SIZE
from leaderboard.standing.records import public_charts
from summandum_site.accounts.models import Player
from summandum_site.accounts.names import name_key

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
    """By any spelling of the name, or 404. A barred account is seen by its owner alone."""
    accounts = Player.objects.filter(name_key=name_key(name), is_active=True)
    if viewer is None or viewer.name_key != name_key(name):
        accounts = accounts.filter(is_barred=False)
    return get_object_or_404(accounts)


class Profile:
    def __init__(self, player: Player) -> None:
        self.player = player
        solves = public_charts().filter(
            attempts__player=player, attempts__finished_at__isnull=False, attempts__by_curator=False
        )
        claims = public_charts().filter(times__player=player, times__status=TimeStatus.LISTED)
        times = list(claims.order_by("-times").values_list("times", "shelf", "board__record"))
        # Daily charts are counted under None.
        self._solved = Counter(solves.order_by().values_list("shelf", flat=True))
        self._claimed = Counter(shelf for _, shelf, _ in times)
        self._time_ids = [time for time, _, _ in times]
        self._record_ids = [time for time, _, record in times if time == record]
        self.solved = self._solved.total()
        self.claimed = len(self._time_ids)
        self.record_count = len(self._record_ids)

    def streaks(self) -> dict[str, Streak]:
        return streaks_of(self.player)

    def shelves(self) -> list[ShelfProgress]:
        """Those on which the player has solved a chart."""
        shelf_ids = self._solved.keys() - {None}
        charts = Chart.objects.published().filter(shelf__in=shelf_ids).order_by()
        sizes = Counter(dict(charts.values_list("shelf").annotate(charts=Count("*"))))
        shelves = Shelf.objects.filter(pk__in=shelf_ids).values_list("pk", "slug", "title", "kind")
        return [
            ShelfProgress(slug, title, kind, sizes[pk], self._solved[pk], self._claimed[pk])
            for pk, slug, title, kind in shelves
        ]

    def records(self, page: int) -> list[FastestTime]:
        return _newest_first(self._record_ids[(page - 1) * PAGE_SIZE : page * PAGE_SIZE])

    def latest(self) -> list[FastestTime]:
        return _newest_first(self._time_ids[:LATEST_SHOWN])


def _newest_first(time_ids: list[int]) -> list[FastestTime]:
    times = FastestTime.objects.filter(pk__in=time_ids).select_related("chart")
    return list(times.defer(*clues_of("chart")).order_by("-pk"))
