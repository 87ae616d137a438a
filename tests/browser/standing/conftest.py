import pytest


@pytest.fixture(autouse=True)
def clock(time_machine):
    """The server's, far from midnight. It runs, since solves are timed by it."""
    time_machine.move_to("2027-03-02 12:00:00+00:00")
    return time_machine
