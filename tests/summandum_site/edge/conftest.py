import pytest

from tests.summandum_site.edge import views


@pytest.fixture
def test_views(settings):
    settings.ROOT_URLCONF = views.__name__
    views.made.clear()
    views.seen.clear()
