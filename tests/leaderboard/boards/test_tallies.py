"""The summaries, against a count made from the times themselves and against `rebuild`."""

from collections import Counter, defaultdict
from random import Random

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext

from charts.desk import arranging
from charts.models import Chart, Origin, Status
from leaderboard.accounts.deleting import delete_account
from leaderboard.boards import claims, ranking, recounting
from leaderboard.boards.models import HeldRecord, ShelfTally, TimeBucket
from leaderboard.boards.tasks import recount_after_commit, recount_shelves
from leaderboard.models import Board, FastestTime, TimeStatus
from tests.factories import make_account, make_chart, make_shelf, make_solve, make_time

pytestmark = pytest.mark.usefixtures("db", "stopped_clock")


# Each time, and the start of its bucket. The first is so fast that it is held.
BUCKETS = {
    900: 0,
    59_999: 59_000,
    60_000: 60_000,
    64_999: 60_000,
    329_999: 300_000,
    3_899_999: 3_600_000,
    2**32: 21_600_000,
}


def stored():
    buckets = TimeBucket.objects.exclude(times=0).values_list("chart", "start_ms", "times")
    tallies = ShelfTally.objects.values_list("shelf", "player", "charts", "total_ms")
    records = HeldRecord.objects.values_list("chart", "player", "time_id")
    filled = Board.objects.exclude(claims=0, record=None, record_ms=None)
    boards = filled.values_list("chart", "claims", "record", "record_ms")
    return set(buckets), set(tallies), set(records), set(boards)


def counted_afresh():
    buckets, shelves, records = Counter(), defaultdict(list), {}
    boards = defaultdict(list)
    for time in FastestTime.objects.listed().select_related("chart").order_by(*ranking.ORDER):
        records.setdefault(time.chart_id, (time.chart_id, time.player_id, time.pk))
        boards[time.chart_id].append(time)
        assert ranking.rank_of(time) == len(boards[time.chart_id])
        buckets[time.chart_id, BUCKETS[time.time_ms]] += 1
        if time.chart.shelf_id and time.chart.status == Status.PUBLISHED:
            shelves[time.chart.shelf_id, time.player_id].append(time.time_ms)
    return (
        {(*key, count) for key, count in buckets.items()},
        {(*key, len(times), sum(times)) for key, times in shelves.items()},
        set(records.values()),
        {(chart, len(times), times[0].pk, times[0].time_ms) for chart, times in boards.items()},
    )


class World:
    def __init__(self, seed):
        self.pick = Random(seed).choice
        self.shelves = [make_shelf(), make_shelf()]
        self.charts = [make_chart(index=n, shelf=self.shelves[n % 2]) for n in range(4)]
        self.free = make_chart(origin=Origin.FREE)
        self.players = [make_account() for _ in range(4)]

    def claim(self):
        chart, player = self.pick([*self.charts, self.free]), self.pick(self.players)
        if not player.is_barred:
            make_time(chart, player, self.pick(list(BUCKETS)))

    def void_or_restore(self):
        if times := list(FastestTime.objects.order_by("pk")):
            status = self.pick([TimeStatus.LISTED, TimeStatus.VOIDED])
            claims.set_status(time=self.pick(times), status=status)

    def bar_or_unbar(self):
        claims.set_barred(player=self.pick(self.players), barred=self.pick([True, False, False]))

    def delete_account(self):
        delete_account(player=self.players.pop(0))
        self.players.append(make_account())

    def some_charts(self):
        return Chart.objects.filter(pk__in=[self.pick(self.charts).pk for _ in range(2)])

    def move(self):
        arranging.move_charts(self.some_charts(), shelf=self.pick(self.shelves), place=None)
        recount_after_commit()

    def retire_or_publish(self):
        arranging.set_status(self.some_charts(), self.pick([Status.PUBLISHED, *Status]))
        recount_after_commit()

    def edit(self):
        chart = self.some_charts().first()
        chart.shelf, chart.status = self.pick(self.shelves), self.pick([Status.PUBLISHED, *Status])
        chart.save()
        recount_after_commit(chart.pk)

    def step(self):
        players = [self.void_or_restore, self.void_or_restore, self.bar_or_unbar]
        curators = [self.move, self.retire_or_publish, self.edit]
        self.pick([*[self.claim] * 8, *players, self.delete_account, *curators])()


@pytest.mark.parametrize("seed", range(3))
def test_the_summaries_are_right_after_every_change(seed, django_capture_on_commit_callbacks):
    world = World(seed)
    for _ in range(70):
        with django_capture_on_commit_callbacks(execute=True):
            world.step()
        assert stored() == counted_afresh()
    kept = stored()
    assert all(kept)
    TimeBucket.objects.update(times=99)
    ShelfTally.objects.update(charts=99)
    HeldRecord.objects.update(time_id=99)
    Board.objects.update(claims=99, record=None)
    Board.objects.order_by("chart_id").first().delete()
    call_command("rebuild_summaries")
    assert stored() == kept


@pytest.mark.parametrize("seed", range(3, 6))
def test_the_periodic_task_mends_recounts_that_never_ran_whatever_came_between(seed):
    world = World(seed)
    for _ in range(5):
        for _ in range(14):
            world.step()
        recount_shelves()
        assert stored() == counted_afresh()
        assert recounting.stale_batches() == []


def test_a_large_move_is_recounted_in_batches(monkeypatch, django_capture_on_commit_callbacks):
    monkeypatch.setattr(recounting, "TIMES_A_BATCH", 1)
    for index in range(3):
        make_time(make_chart(index=index))
    with django_capture_on_commit_callbacks(execute=True):
        arranging.move_charts(Chart.objects.all(), shelf=make_shelf(), place=None)
        recount_after_commit()
        assert len(recounting.stale_batches()) == 3
    assert stored() == counted_afresh()


def test_a_claim_that_sets_no_record_costs_the_summaries_two_statements(chart):
    make_time(chart)
    attempt = make_solve(chart, time_ms=90_000)
    with CaptureQueriesContext(connection) as queries:
        claims.claim_time(attempt=attempt)
    assert sum("standing_" in query["sql"] for query in queries) == 2
