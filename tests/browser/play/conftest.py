import pytest

from frontend.games.kakuro.help import EXAMPLE as KAKURO
from frontend.games.summandum.help import EXAMPLE as SUMMANDUM
from game.kinds import write_grid
from game.summandum.grid import SummandumGrid
from tests.browser.play.chart_page import ChartPage
from tests.factories import make_chart


@pytest.fixture
def summandum_chart(site):
    """. . 4 2    Its headers are 2 0 3 1 along the top (cells 0 to 3),
    5 . . .       and 1 3 0 2 down the left (cells 4 to 7).
    . 0 . .
    . . . 3
    """
    return make_chart("summandum", text=SUMMANDUM.text)


@pytest.fixture
def kakuro_chart(site):
    r"""\   3\  21\ \      Its cells are 0 1      and they hold 2 9
    \11 .   .   16\                  2 3 4                  1 4 7
    \12 .   .   .                      5 6                    8 9
    \   \17 .   .
    """
    return make_chart("kakuro", text=KAKURO.text)


@pytest.fixture
def large_kakuro_chart(site):
    return make_chart("kakuro", size=15)


@pytest.fixture
def large_summandum_chart(site):
    return make_chart("summandum", text=write_grid(SummandumGrid.generate(13, None, 1)))


@pytest.fixture
def summandum(page, summandum_chart):
    return ChartPage(page, summandum_chart).open()


@pytest.fixture
def kakuro(page, kakuro_chart):
    return ChartPage(page, kakuro_chart).open()


@pytest.fixture(params=["summandum", "kakuro"])
def either(request, site):
    return request.getfixturevalue(request.param)
