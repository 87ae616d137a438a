import pytest
from django.core.cache import caches
from hypothesis import HealthCheck, settings

from tests.factories import make_account, make_chart
from tests.leaderboard.api.calls import Caller
from tests.live_site import LiveSite
from tests.pseudo_language import offering_pseudo_language

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _empty_cache():
    for cache in caches.all():
        cache.clear()


@pytest.fixture
def chart(db):
    """A published 4×4 Summandum."""
    return make_chart()


@pytest.fixture
def guest(db):
    return Caller()


@pytest.fixture
def ada(db):
    return Caller(make_account("Ada"))


@pytest.fixture
def stopped_clock(time_machine):
    """So that the server's times are exact."""
    time_machine.move_to("2027-03-01 12:00:00+00:00", tick=False)
    return time_machine


@pytest.fixture
def site(transactional_db):
    """The running site, with an empty database."""
    with LiveSite() as site:
        yield site


@pytest.fixture
def pseudo():
    """The code of a language in which every marked sentence is translated."""
    with offering_pseudo_language() as language:
        yield language
