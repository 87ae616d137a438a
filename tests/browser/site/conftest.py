import pytest

from tests.factories import make_chart, make_shelf


@pytest.fixture
def charts(site):
    """A shelf of eight 4×4 charts."""
    shelf = make_shelf(title="Harbour")
    return [make_chart(index=index, shelf=shelf) for index in range(8)]
