from datetime import date

import pytest
from celery.signals import worker_ready
from django.conf import settings

from charts.errands import asking
from charts.errands.models import Errand
from charts.errands.tasks import run_errands
from charts.models import Chart, Origin
from charts.pool import stock, supply
from game.kinds import KINDS
from leaderboard.daily import days, tasks
from summandum_site.base.exchange import NotReady
from tests.factories import make_chart
from tests.leaderboard.daily.stock import make_daily, stock_pool

MONDAY, TUESDAY = date(2027, 3, 1), date(2027, 3, 2)


@pytest.fixture(autouse=True)
def clock(db, time_machine):
    time_machine.move_to("2027-03-01 23:59:59.999+00:00", tick=False)
    return time_machine


@pytest.fixture
def stocked():
    for kind in KINDS:
        for day in (MONDAY, TUESDAY):
            stock_pool(kind, *days.plan_for(kind, day), count=2)


def prepared():
    return sorted((days.day_of(c), c.kind) for c in Chart.objects.filter(origin=Origin.DAILY))


def test_the_task_prepares_today_and_tomorrow_once_however_often_it_runs(stocked):
    tasks.prepare_daily_charts()
    tasks.prepare_daily_charts()
    assert prepared() == sorted((day, kind) for day in (MONDAY, TUESDAY) for kind in KINDS)


def test_the_task_runs_on_a_schedule_and_when_a_worker_starts(stocked):
    assert tasks.prepare_daily_charts.name in settings.CELERY_BEAT_SCHEDULE
    worker_ready.send(sender=None)
    assert len(prepared()) == 4


def test_the_chart_turns_over_at_midnight_utc(stocked, clock):
    tasks.prepare_daily_charts()
    mondays = days.ensure_today("kakuro")
    assert days.day_of(mondays) == MONDAY
    assert days.charts_between(TUESDAY, TUESDAY) == []

    clock.shift(0.001)
    assert days.day_of(days.ensure_today("kakuro")) == TUESDAY
    assert mondays in days.charts_between(MONDAY, TUESDAY)
    assert len(prepared()) == 4


def test_whoever_comes_second_gets_the_first_ones_chart_and_leaves_the_pool_whole(monkeypatch):
    stock_pool("summandum", *days.plan_for("summandum", MONDAY))
    rivals = []

    def overtaken(**choice):
        rivals.append(make_daily())
        return supply.take_chart(**choice)

    monkeypatch.setattr(days, "take_chart", overtaken)
    assert [days.ensure_today("summandum")] == rivals
    assert Chart.objects.filter(origin=Origin.POOL).count() == 1


def test_a_crowd_waits_for_one_chart(monkeypatch):
    monkeypatch.setattr(asking, "send_task", lambda task: None)
    for _ in range(4):
        with pytest.raises(NotReady):
            days.ensure_today("summandum")
    assert Errand.objects.count() == 1
    run_errands()
    assert {days.ensure_today("summandum") for _ in range(4)} == {Chart.objects.get()}


def test_the_task_makes_what_the_pool_lacks(monkeypatch):
    monkeypatch.setattr(days, "KINDS", ["summandum"])
    tasks.prepare_daily_charts()
    assert prepared() == [(MONDAY, "summandum"), (TUESDAY, "summandum")]


def test_with_a_dry_pool_it_is_made_afresh_and_never_from_the_source():
    size, grade = days.plan_for("summandum", MONDAY)
    starter = make_chart(size=size, origin=Origin.STARTER, status="draft")
    Chart.objects.filter(pk=starter.pk).update(grade=grade)
    texts = {starter.text}
    for _ in range(2):
        chart = days.ensure_today("summandum")
        assert (chart.size, chart.grade) == (size, grade)
        texts.add(chart.text)
        chart.delete()
    assert len(texts) == 3


def test_the_pool_keeps_every_days_size_and_grade():
    week = [MONDAY + n * days.ONE_DAY for n in range(7)]
    assert {(kind, *days.plan_for(kind, day)) for kind in KINDS for day in week} <= {*stock.CHOICES}
