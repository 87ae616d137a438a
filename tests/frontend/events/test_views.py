from datetime import timedelta

import pytest

from leaderboard.events.models import Event
from tests.factories import make_account, make_solve
from tests.leaderboard.api.calls import Caller
from tests.leaderboard.events.making import make_event, stock_pool

FORM = {
    "title": "Club",
    "time_zone": "Europe/Berlin",
    "opens_at": "",
    "closes_at": "2027-03-06T17:00",
    "0-count": "1",
    "2-count": "2",
} | {
    f"{line}-{name}": answer
    for line in (0, 2)
    for name, answer in {
        "kind": "summandum",
        "summandum-size": 6,
        "summandum-grade": "easy",
    }.items()
}


@pytest.fixture
def host(stopped_clock, db):
    return make_account("Host")


def test_the_lines_of_the_form_add_up(host):
    stock_pool(3)
    answer = Caller(host).submit("/events/new/", **FORM, hints="on")
    event = Event.objects.get()
    assert answer.url == event.get_absolute_url()
    assert (event.rounds.count(), event.allows_hints, event.stage) == (3, True, "open")


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"0-count": "19"}, "An event has 1 to 20 charts."),
        ({"0-count": "9" * 5000, "2-count": "x"}, "An event has 1 to 20 charts."),
        ({"0-summandum-size": 4, "2-kind": ""}, "Choose a size and a grade that the game has."),
        ({"closes_at": "2027-02-30T10:00"}, "Give a date and a time"),
    ],
)
def test_a_faulty_form_comes_back_with_the_cause(host, change, said):
    answer = Caller(host).submit("/events/new/", **FORM | change)
    assert (answer.status_code, said in answer.text) == (400, True)
    assert not Event.objects.exists()


def test_a_closed_event_can_be_given_another_title_and_stays_as_it_closed(host, stopped_clock):
    stopped_clock.shift(7.5)
    event = make_event(host)
    closed_at, path = event.closes_at, f"{event.get_absolute_url()}edit/"
    stopped_clock.shift(timedelta(days=2))
    caller = Caller(host)
    assert 'value="2027-03-02T13:00"' in caller.get(path).text
    caller.submit(path, title="<b>7c", time_zone="Europe/Berlin", closes_at="2027-03-02T13:00")
    event.refresh_from_db()
    assert (event.title, event.closes_at) == ("<b>7c", closed_at)
    assert "&lt;b&gt;7c" in caller.get("/events/").text


def test_a_solved_chart_leads_to_its_review_once_the_event_has_closed(host, stopped_clock):
    event = make_event(host, host)
    chart, path = make_solve(event.rounds.first().chart, host).chart, event.get_absolute_url()
    assert Caller(host).get(f"{path}charts/1/").status_code == 200
    stopped_clock.shift(timedelta(days=1))
    assert Caller(host).get(f"{path}charts/1/").url == f"/charts/{chart.slug}/review/"


def test_the_door_shows_no_member_and_no_page_holds_a_clue(host, guest):
    mia = make_account("Mia")
    event = make_event(host, mia)
    path, chart = event.get_absolute_url(), event.rounds.first().chart
    door = guest.get(path).text
    assert ("Class 7b" in door, "Mia" in door, "6×6" in door) == (True, False, False)
    for page in (path, f"{path}charts/1/"):
        answer = Caller(mia).get(page)
        assert answer.status_code == 200
        assert max(chart.text.splitlines(), key=len) not in answer.text
