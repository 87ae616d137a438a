import pytest

from charts.models import Chart
from tests.factories import make_account
from tests.leaderboard.api.calls import Caller
from tests.leaderboard.races.making import stock_pool


class Room:
    """A room, as its callers work it."""

    def __init__(self, host, wait):
        self.wait = wait
        answer = host.call("races/", stock_pool())
        assert answer.status_code == 201
        self.code = answer.json()["code"]
        self.chart = Chart.objects.get(race__code=self.code)

    def ask(self, caller, action, **body):
        return caller.call(f"races/{self.code}/{action}/", body)

    def do(self, caller, action, **body):
        answer = self.ask(caller, action, **body)
        assert answer.status_code in {200, 201}, answer.json()
        return answer.json()

    def state(self, caller=None):
        return (caller or Caller()).read(f"races/{self.code}/").json()

    def seat(self, caller):
        state = self.state(caller)
        return next(seat for seat in state["seats"] if seat["id"] == state["you"])

    def run(self, host, *others):
        for caller in others:
            self.do(caller, "join")
        self.do(host, "start")
        self.wait(5)

    def open(self, caller):
        return self.do(caller, "attempt", page=caller.page)["id"]

    def solve(self, caller, seconds=10, **changes):
        attempt = self.open(caller)
        self.wait(seconds)
        caller.finish(attempt, self.chart, seconds * 1000, **changes)
        return attempt


@pytest.fixture(autouse=True)
def wait(stopped_clock, db):
    """Moves the clock on by so many seconds."""
    return stopped_clock.shift


@pytest.fixture
def ben():
    return Caller(make_account("Ben"))


@pytest.fixture
def room(ada, wait):
    """Ada's."""
    return Room(ada, wait)
