"""Daily charts for tests, from the shipped grids, so that nothing has to be generated."""

from django.db.models import F

from charts.models import Chart, Origin
from leaderboard.daily.days import start_of, today
from tests.factories import make_chart


def make_daily(day=None, kind="summandum"):
    return make_chart(kind, origin=Origin.DAILY, publish_at=start_of(day or today()))


def stock_pool(kind, size, grade, count=1):
    """Pool charts that are filed under this size and grade, and as unseen."""
    stock = [make_chart(kind, index=n, origin=Origin.POOL, status="draft") for n in range(count)]
    filed = Chart.objects.filter(pk__in=[chart.pk for chart in stock])
    filed.update(rows=size, columns=size, grade=grade, fingerprint=F("slug"))
    return stock
