"""What anyone may see of an account. It names only charts that the site lists for everyone."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from django.db.models import Count, Exists, OuterRef, QuerySet
from django.shortcuts import get_object_or_404

from charts.daily.streaks import Streak, streaks_of
from charts.models import Chart, Shelf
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


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    joined_on: date
    solved: int
    claimed: int
    record_count: int
    streaks: dict[str, Streak]
    shelves: list[ShelfProgress]
    records: list[FastestTime]
    latest: list[FastestTime]


def find_account(name: str, viewer: Player | None) -> Player:
    """By any spelling of the name, or 404. A barred account is seen by its owner alone."""
    accounts = Player.objects.filter(name_key=name_key(name), is_active=True)
    if viewer is None or viewer.name_key != name_key(name):
        accounts = accounts.filter(is_barred=False)
    return get_object_or_404(accounts)


def profile_of(player: Player, records_page: int = 1) -> Profile:
    solves = public_charts().filter(
        attempts__player=player, attempts__finished_at__isnull=False, attempts__by_curator=False
    )
    solved = _count_by_shelf(solves)
    claimed_on = public_charts().filter(times__player=player, times__status=TimeStatus.LISTED)
    claimed = _count_by_shelf(claimed_on)
    begun = Shelf.objects.published().filter(pk__in=solved.keys() - {None})
    sizes = _count_by_shelf(Chart.objects.published().filter(shelf__in=solved.keys() - {None}))
    times = player.times.listed().filter(Exists(public_charts().filter(pk=OuterRef("chart"))))
    records = times.filter(record_of__isnull=False)
    return Profile(
        name=str(player),
        joined_on=player.joined_at.date(),
        solved=solved.total(),
        claimed=claimed.total(),
        record_count=records.count(),
        streaks=streaks_of(player),
        shelves=[
            ShelfProgress(s.slug, s.title, s.kind, sizes[s.pk], solved[s.pk], claimed[s.pk])
            for s in begun
        ],
        records=_newest(records, (records_page - 1) * PAGE_SIZE, PAGE_SIZE),
        latest=_newest(times, 0, LATEST_SHOWN),
    )


def _count_by_shelf(charts: QuerySet[Chart]) -> Counter[int | None]:
    """Daily charts are under None."""
    return Counter(dict(charts.order_by().values_list("shelf").annotate(charts=Count("*"))))


def _newest(times: QuerySet[FastestTime], start: int, count: int) -> list[FastestTime]:
    chosen = times.order_by("-pk").values("pk")[start : start + count]
    with_charts = FastestTime.objects.filter(pk__in=chosen).select_related("chart")
    return list(with_charts.defer("chart__text", "chart__solution").order_by("-pk"))
