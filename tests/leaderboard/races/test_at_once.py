"""On SQLite. tests/services has the same on PostgreSQL."""

import pytest

from charts.models import Chart, Origin
from tests.leaderboard.races.crowd import race_in_a_crowd
from tests.leaderboard.races.making import skip_countdown, stock_pool


@pytest.fixture
def wait():
    """The clock runs."""


def test_joins_starts_finishes_and_rematches_at_once_take_their_turns(site):
    for _ in range(5):
        stock_pool()
    race_in_a_crowd([site.url], skip_countdown)
    assert Chart.objects.filter(origin=Origin.RACE).count() == 1
