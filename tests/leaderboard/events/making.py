"""Events for tests, made through the product's own functions."""

from datetime import timedelta

from django.utils import timezone

from charts.models import Chart, Origin, Status
from game.grid import Grade
from leaderboard.events import hosting, membership
from tests.factories import make_chart


def stock_pool(count):
    """Put 6×6 charts in the pool, so that none has to be generated. Gives the choice of each."""
    for index in range(count):
        chart = make_chart(size=6, index=index, origin=Origin.POOL, status=Status.DRAFT)
        Chart.objects.filter(pk=chart.pk).update(fingerprint=chart.slug, grade=Grade.EASY)
    return [{"kind": "summandum", "size": 6, "grade": Grade.EASY}] * count


def make_event(host, *members, charts=2, opens_in=timedelta(), hints=False):
    """It lasts a day. Each member's nickname is their name."""
    opens_at = timezone.now() + opens_in
    event = hosting.host_event(
        host=host,
        title="Class 7b",
        time_zone="Europe/Berlin",
        opens_at=opens_at,
        closes_at=opens_at + timedelta(days=1),
        charts=[tuple(choice.values()) for choice in stock_pool(charts)],
        hints=hints,
    )
    for player in members:
        membership.join(event=event, player=player, nickname=player.name)
    return event
