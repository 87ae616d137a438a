import pytest

from tests.factories import make_account
from tests.leaderboard.api.calls import Caller


@pytest.fixture(autouse=True)
def clock(time_machine):
    """Stopped, so that the server's times are exact."""
    time_machine.move_to("2027-03-01 12:00:00+00:00", tick=False)
    return time_machine


@pytest.fixture
def guest(db):
    return Caller()


@pytest.fixture
def ada(db):
    return Caller(make_account("Ada"))
