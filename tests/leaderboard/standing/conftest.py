import pytest


@pytest.fixture(autouse=True)
def clock(stopped_clock):
    return stopped_clock
