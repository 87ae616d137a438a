"""What the busiest calls and the widest changes cost. Building a query is most of a request."""

from contextlib import contextmanager

import pytest
from django.contrib.contenttypes.models import ContentType
from django.db import connection
from django.test.utils import CaptureQueriesContext

from charts.models import Origin
from charts.revision import atlas_revision
from game.kinds import KINDS
from leaderboard.accounts.deleting import delete_account
from leaderboard.accounts.renaming import rename
from leaderboard.boards.claims import set_barred
from leaderboard.boards.summary_feeds import RecordsFeed
from leaderboard.daily.days import start_of, today
from leaderboard.models import Attempt, FastestTime, TimeStatus
from leaderboard.moderation.acts import decide
from leaderboard.moderation.models import Act, Decision, Report
from leaderboard.moderation.queue import waiting_cases
from summandum_site.accounts.models import Player
from tests.factories import backdate, make_account, make_chart, make_shelf, make_time


@contextmanager
def statements():
    """Without the savepoints, which stand for a transaction's bounds in a test."""
    run = []
    with CaptureQueriesContext(connection) as queries:
        yield run
    run += [query["sql"] for query in queries if "SAVEPOINT" not in query["sql"]]


def test_opening_finishing_claiming_and_reading_a_rank(ada, chart):
    """Two of each are the session and the player."""
    make_time(chart, time_ms=30_000)
    with statements() as opening:
        attempt = ada.open_chart(chart).json()["id"]
    backdate(attempt, 60_000)
    with statements() as finishing:
        ada.finish(attempt, chart)
    with statements() as claiming:
        assert ada.claim(attempt).json()["rank"] == 2
    with statements() as ranking:
        assert ada.read(f"charts/{chart.slug}/standing/").json()["rank"] == 2
    assert [len(run) for run in (opening, finishing, claiming, ranking)] == [5, 4, 10, 4]


def test_the_atlas_of_a_signed_in_player(stopped_clock, ada, chart):
    for kind in KINDS:
        make_chart(kind, index=1, origin=Origin.DAILY, publish_at=start_of(today()))
    ada.claim(ada.solve(chart))
    ada.get("/")
    with statements() as run:
        assert ada.get("/").status_code == 200
    # The last asks for lessons taken, and only while a game is unplayed.
    assert len(run) == 7


def test_the_record_holders_version_is_read_once_for_each_revision_of_the_atlas(chart, monkeypatch):
    make_time(chart)
    revision = atlas_revision()
    monkeypatch.setattr("leaderboard.boards.records.atlas_revision", lambda: revision)
    version = RecordsFeed().version()
    with statements() as run:
        assert RecordsFeed().version() == version
    assert run == []
    # A new minute is a new revision, which must not make open pages fetch the board again.
    revision += " later"
    assert RecordsFeed().version() == version


@pytest.mark.django_db
def test_the_queue_names_the_condition_of_its_index_in_the_statement():
    """A prepared statement's plan cannot rest on a parameter."""
    run = []

    def note(execute, sql, *rest):
        run.append(sql)
        return execute(sql, *rest)

    with connection.execute_wrapper(note):
        waiting_cases(0, 20)
    assert any(f"'{TimeStatus.HELD}'" in sql for sql in run)


@pytest.mark.django_db
def test_a_bar_a_new_name_and_a_deletion_cost_the_same_however_many_the_times():
    shelf = make_shelf()
    charts = [make_chart(size=6, index=index, shelf=shelf) for index in range(12)]
    ContentType.objects.get_for_model(Player)  # Django reads it once a process.

    def cost(charts):
        player = make_account()
        for chart in charts:
            make_time(chart, player)
        with statements() as run:
            set_barred(player=player, barred=True)
            set_barred(player=player, barred=False)
            rename(player=player, name="Renamed")
            delete_account(player=player)
        return len(run)

    assert cost(charts[:1]) == cost(charts)


def test_a_deletion_without_the_cascade_leaves_nothing_that_points_at_a_time(chart):
    time, other = make_time(chart), make_time(chart)
    Report.objects.create(reporter=other.player, player=time.player, time=time)
    decide(curator=other.player, act=Act.VOID, player=time.player, time=time, reason="A solver")
    delete_account(player=time.player)
    connection.check_constraints()
    assert (FastestTime.objects.get(), Attempt.objects.get()) == (other, other.attempt)
    assert (Report.objects.count(), Decision.objects.get().reason) == (0, "A solver")

    # Whatever else comes to point at an attempt or a time must be dealt with in `deleting.py`.
    pointing = {
        relation.related_model.__name__
        for model in (Attempt, FastestTime)
        for relation in model._meta.get_fields(include_hidden=True)
        if relation.auto_created and not relation.concrete
    }
    assert pointing == {"FastestTime", "Board", "Report", "Decision"}
