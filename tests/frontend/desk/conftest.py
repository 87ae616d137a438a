import pytest

from charts.models import Status
from tests.factories import make_chart, make_shelf
from tests.frontend.desk.desk import Desk


@pytest.fixture
def desk(db):
    return Desk()


@pytest.fixture
def shelf(db):
    return make_shelf()


@pytest.fixture
def charts(shelf):
    """Four published charts, in order on `shelf`."""
    return [make_chart(index=index, shelf=shelf) for index in range(4)]


@pytest.fixture
def draft(shelf):
    return make_chart(index=4, shelf=shelf, status=Status.DRAFT)
