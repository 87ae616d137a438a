"""Sprints for tests, on small shipped charts, so that nothing has to be generated."""

from functools import cache

from django.db.models import F

from charts.games import DISCIPLINES
from charts.making import build_chart
from charts.models import Chart, Origin
from charts.shipping import read_shipped
from leaderboard.sprints import running
from leaderboard.sprints.scoring import CHARTS
from tests.factories import make_account, make_solve

SIX = DISCIPLINES["summandum-6"]


@cache
def _shipped(name, kind):
    return list(read_shipped(name, kind))


def stock_reserve(count=CHARTS, discipline=SIX):
    """Charts that are filed as the discipline's, and as unseen."""
    models = _shipped(discipline.key, discipline.grid.kind)
    charts = Chart.objects.bulk_create(
        build_chart(model.grid, model.solution, model.grade, origin=Origin.RESERVE)
        for model in (models[index % len(models)] for index in range(count))
    )
    Chart.objects.filter(origin=Origin.RESERVE).update(fingerprint=F("slug"))
    return charts


def make_sprint(player=None, times_ms=()):
    """A sprint with these charts behind it. None is a chart that was given up."""
    stock_reserve()
    sprint = running.start(player=player or make_account(), discipline=SIX)
    for number, time_ms in enumerate(times_ms, 1):
        if time_ms is None:
            running.give_up(sprint=sprint, number=number)
        else:
            make_solve(sprint.current, sprint.player, time_ms)
        sprint.refresh_from_db()
    return sprint


def make_result(player=None, result_ms=60_000):
    """A claimed result, as a FastestTime."""
    return running.claim_result(sprint=make_sprint(player, [result_ms] * CHARTS))
