from datetime import timedelta

import pytest
from django.utils import timezone

from charts.models import Chart, Origin
from charts.pool.supply import take_unseen_charts
from game.grid import Grade
from leaderboard.events.models import Entrant, Event
from leaderboard.events.tasks import remove_expired_events
from leaderboard.models import Attempt
from tests.leaderboard.api.calls import refusal
from tests.leaderboard.events.conftest import PLAN
from tests.leaderboard.events.making import stock_pool

CHART = {"kind": "summandum", "size": 6, "grade": "easy"}


def test_times_are_read_in_the_hosts_zone_across_a_change_of_clocks(host_event):
    state = host_event(closes_at="2027-04-01T14:00").state()
    assert state["opens_at"] == "2027-03-01T13:00:00Z"
    assert state["closes_at"] == "2027-04-01T12:00:00Z"
    assert state["expires_at"] == "2027-09-28T12:00:00Z"


def test_an_opening_that_has_passed_means_at_once_and_an_old_zone_name_serves(host_event):
    state = host_event(time_zone="Asia/Calcutta").state()
    assert state["opens_at"] == state["now"]
    assert state["closes_at"] == "2027-03-05T12:30:00Z"


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"title": "  "}, "title:"),
        ({"time_zone": "../etc"}, "time_zone: Name a time zone"),
        ({"closes_at": "2027-03-28T02:30"}, "closes_at: The clocks change"),
        ({"closes_at": "2027-10-31T02:30"}, "closes_at: The clocks change"),
        ({"closes_at": "2027-03-01T12:59"}, "closes_at: That time has passed"),
        ({"closes_at": "2027-03-01T14:00"}, "closes_at: The closing must come after"),
        ({"closes_at": "2029-01-01T00:00"}, "closes_at: Choose a time within a year"),
        ({"opens_at": "0001-01-01T00:00"}, "opens_at: Give a date"),
        ({"charts": []}, "charts: An event has 1 to 20"),
        ({"charts": [CHART] * 21}, "charts: An event has 1 to 20"),
        ({"charts": [CHART, CHART | {"size": 4}]}, "charts[1][size]: Choose one of these: 6"),
    ],
)
def test_a_bad_plan_is_refused_with_its_cause(stopped_clock, ada, change, said):
    answer = ada.call("events/", PLAN | {"charts": [CHART]} | change)
    assert refusal(answer) == (400, "invalid")
    assert answer.json()["detail"].startswith(said)
    assert not Event.objects.exists()


def test_a_guest_cannot_host(guest):
    assert refusal(guest.call("events/", PLAN)) == (403, "account_needed")


def test_the_charts_that_the_stock_lacks_are_made(db):
    stock_pool(1)
    stocked = Chart.objects.get()
    charts = take_unseen_charts([("summandum", 6, Grade.EASY)] * 3, origin=Origin.EVENT)
    assert charts[0] == stocked
    assert len({chart.fingerprint for chart in charts}) == 3
    assert Chart.objects.filter(origin=Origin.EVENT).count() == 3


def test_the_host_opens_early_closes_early_and_extends(coming, ada):
    mia = coming.join("Mia")
    assert refusal(coming.ask(ada, "close")) == (409, "not_begun")
    opened_at = coming.do(ada, "open")["opens_at"]
    coming.solve(mia)
    coming.do(ada, "close")
    assert refusal(coming.try_open(mia, 2)) == (409, "closed")
    state = coming.do(ada, "plan", **PLAN | {"title": "7b, extended"})
    assert (state["title"], state["opens_at"]) == ("7b, extended", opened_at)
    assert state["expires_at"] == "2027-09-01T17:00:00Z"
    assert coming.try_open(mia, 2).status_code == 201


def test_an_event_is_cancelled_only_before_a_member_has_played(host_event, event, ada):
    event.open(event.join("Mia"))
    assert refusal(event.ask(ada, "cancel")) == (409, "begun")
    other = host_event()
    other.do(ada, "cancel")
    assert other.read(ada).status_code == 404


def test_an_event_goes_with_all_its_play_180_days_after_the_closing(event, stopped_clock):
    mia = event.join("Mia")
    event.solve(mia)
    event.move_to("closes_at")
    stopped_clock.shift(timedelta(days=180, seconds=-1))
    remove_expired_events()
    assert event.read(mia).status_code == 200
    stopped_clock.shift(1)
    assert event.read(mia).status_code == 404
    stock_pool(1)
    Chart.objects.filter(origin=Origin.POOL).update(origin=Origin.EVENT, created_at=timezone.now())
    remove_expired_events()
    assert [model.objects.count() for model in (Event, Entrant, Attempt)] == [0, 0, 0]
    assert Chart.objects.count() == 1, "A request may still be gathering it."
