"""A worker counts each day along an index, so that the desk reads only one row a day."""

from datetime import date, timedelta

from django.db.models import Count
from django.utils import timezone

from leaderboard.activity.models import Day
from leaderboard.daily.days import ONE_DAY, start_of, today
from leaderboard.models import Attempt, FastestTime

DAYS_SHOWN = 30
# A finish is dated by its arrival, and may be stored some time after.
SETTLED_AFTER = timedelta(hours=1)


def _recent_dates() -> list[date]:
    last = today()
    return [last - back * ONE_DAY for back in reversed(range(DAYS_SHOWN))]


def recent_days() -> list[Day]:
    """Oldest first. One that is not counted yet has no totals."""
    counted = Day.objects.in_bulk(dates := _recent_dates())
    return [counted.get(day) or Day(date=day) for day in dates]


def count_unsettled_days() -> None:
    for day in recent_days():
        start, end = start_of(day.date), start_of(day.date + ONE_DAY)
        if day.counted_at and day.counted_at > end + SETTLED_AFTER:
            continue
        now = timezone.now()
        solves = Attempt.objects.filter(finished_at__gte=start, finished_at__lt=end)
        totals = solves.aggregate(solves=Count("*"), players=Count("player", distinct=True))
        claims = FastestTime.objects.filter(claimed_at__gte=start, claimed_at__lt=end).count()
        totals |= {"claims": claims, "counted_at": now}
        Day.objects.update_or_create(date=day.date, defaults=totals)
