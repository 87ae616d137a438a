"""Races for tests, made through the product's own functions."""

from datetime import timedelta

from django.utils import timezone

from charts.models import Chart, Origin, Status
from game.grid import Grade
from leaderboard.races import racing
from leaderboard.races.models import Race
from tests.factories import make_chart


def stock_pool(kind="summandum"):
    """Put a chart in the pool, so that none has to be generated. Gives the choice that takes it."""
    chart = make_chart(kind, origin=Origin.POOL, status=Status.DRAFT)
    # Filed as one that nobody has seen, so that every room of a test can have the same clues.
    Chart.objects.filter(pk=chart.pk).update(fingerprint=chart.slug)
    return {"kind": kind, "size": chart.size, "grade": Grade(chart.grade)}


def make_race(host, *others, kind="summandum"):
    race = racing.host_race(player=host, **stock_pool(kind))
    for player in others:
        racing.join(race=race, player=player)
    return race


def skip_countdown(code):
    Race.objects.filter(code=code).update(starts_at=timezone.now() - timedelta(seconds=1))


def make_running_race(host, *others, kind="summandum"):
    race = make_race(host, *others, kind=kind)
    racing.start(race=race, player=host)
    skip_countdown(race.code)
    race.refresh_from_db()
    return race
