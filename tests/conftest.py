import pytest
from django.core.cache import cache
from hypothesis import HealthCheck, settings

from tests.factories import make_chart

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
    cache.clear()


@pytest.fixture
def chart(db):
    """A published 4×4 Summandum."""
    return make_chart()
