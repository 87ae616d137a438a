import pytest

from charts.models import Chart
from tests.leaderboard.api.calls import Caller
from tests.leaderboard.events.making import stock_pool

# The clock stands at 13:00 in Berlin on that day.
PLAN = {
    "title": "Class 7b",
    "time_zone": "Europe/Berlin",
    "opens_at": "2027-03-01T14:00",
    "closes_at": "2027-03-05T18:00",
}


class Hosted:
    """An event of two charts, as its callers work it."""

    def __init__(self, host, clock, **plan):
        self.host, self.clock = host, clock
        answer = host.call("events/", PLAN | {"charts": stock_pool(2)} | plan)
        assert answer.status_code == 201, answer.json()
        self.code = answer.json()["code"]
        self.charts = list(Chart.objects.filter(round__event__code=self.code).order_by("round"))

    def ask(self, caller, action, **body):
        return caller.call(f"events/{self.code}/{action}/", body)

    def do(self, caller, action, **body):
        answer = self.ask(caller, action, **body)
        assert answer.status_code < 300, answer.json()
        return answer.json() if answer.content else None

    def read(self, caller):
        return caller.read(f"events/{self.code}/")

    def state(self, caller=None):
        return self.read(caller or self.host).json()

    def row(self, name):
        return next(row for row in self.state()["members"] if row["name"] == name)

    def places(self):
        return [(row["place"], row["name"]) for row in self.state()["members"]]

    def join(self, nickname, caller=None):
        caller = caller or Caller()
        caller.member = f"members/{self.do(caller, 'join', nickname=nickname)['you']}"
        return caller

    def move_to(self, moment):
        self.clock.move_to(self.state()[moment], tick=False)

    def try_open(self, caller, number=1):
        return self.ask(caller, f"charts/{number}/attempt", page=caller.page)

    def open(self, caller, number=1):
        return self.try_open(caller, number).json()["id"]

    def solve(self, caller, number=1, seconds=10):
        attempt = self.open(caller, number)
        self.clock.shift(seconds)
        caller.finish(attempt, self.charts[number - 1], 1000)
        return attempt


@pytest.fixture
def host_event(stopped_clock, ada):
    return lambda **plan: Hosted(ada, stopped_clock, **plan)


@pytest.fixture
def coming(host_event):
    """Ada's."""
    return host_event()


@pytest.fixture
def event(coming):
    coming.move_to("opens_at")
    return coming
