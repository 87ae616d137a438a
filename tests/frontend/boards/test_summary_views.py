import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from charts.models import Status
from leaderboard.daily import days
from tests.factories import make_account, make_chart, make_shelf, make_solve, make_time
from tests.leaderboard.api.calls import Caller
from tests.leaderboard.daily.stock import make_daily
from tests.markup import markup

pytestmark = pytest.mark.usefixtures("db", "stopped_clock")


def test_empty_boards_and_profiles_say_how_to_fill_them(ada, chart):
    assert "Every record is open" in markup(ada.get("/records/"))
    assert "No time claimed yet" in markup(ada.get(f"/shelves/{chart.shelf.slug}/leaderboard/"))
    assert "Pick a chart" in markup(ada.get("/players/Ada/"))
    assert "Pick a chart" not in Caller().get("/players/Ada/").text


def test_a_shelf_with_no_chart_out_is_not_offered(guest, chart):
    bare = make_chart(index=1, status=Status.DRAFT).shelf
    records = markup(guest.get("/records/"))
    for shelf, offered in (chart.shelf, True), (bare, False):
        path = f"/shelves/{shelf.slug}/"
        assert (f"{path}leaderboard/" in records) == offered
        assert (f'href="{path}"' in markup(guest.get(f"{path}leaderboard/"))) == offered


@pytest.mark.parametrize("page", ["0", "-1", "99", "last", "9" * 30, ""])
def test_a_page_number_that_is_none_shows_the_nearest_page(guest, chart, page):
    make_time(chart, make_account("Ben"))
    boards = (f"/charts/{chart.slug}/leaderboard/", f"/shelves/{chart.shelf.slug}/leaderboard/")
    for path in (*boards, "/records/", "/players/Ben/"):
        assert "<bdi>Ben</bdi>" in markup(guest.get(path, {"page": page}))


def test_a_profile_keeps_the_longest_streak_once_it_is_broken(ada, stopped_clock):
    ada.solve(make_daily())
    assert "<dd>1 <small>day</small>" in markup(ada.get("/players/Ada/"))
    stopped_clock.shift(2 * days.ONE_DAY)
    assert "<dd>0 <small>days, longest 1</small>" in markup(ada.get("/players/Ada/"))


def test_a_replays_page_holds_no_clue_and_its_players_name_stays_text(chart):
    time = make_time(chart, make_account("<i>Ben"))
    path = f"/charts/{chart.slug}/replays/{time.pk}/"
    for caller in (Caller(), Caller(make_solve(chart).player)):
        page = markup(caller.get(path))
        assert "<bdi>&lt;i&gt;Ben</bdi>" in page
        assert "<i>Ben" not in page
        assert chart.text.splitlines()[0] not in page


def test_no_page_asks_more_of_the_database_as_it_fills():
    ada, shelf = make_account("Ada"), make_shelf(slug="harbour")
    caller = Caller(ada)
    paths = ["/daily/", "/daily/archive/2027-02/", "/records/", "/players/Ada/"]
    paths += ["/shelves/harbour/leaderboard/"]

    def fill(index):
        day = days.today() - (index + 1) * days.ONE_DAY
        for chart in (make_chart(index=index, shelf=shelf), make_daily(day)):
            make_time(chart, ada)
            make_time(chart, time_ms=90_000 if index % 2 == 0 else 30_000)

    def count_queries(path):
        assert caller.get(path).status_code == 200
        with CaptureQueriesContext(connection) as queries:
            caller.get(path)
        return len(queries)

    fill(0)
    few = list(map(count_queries, paths))
    for index in range(1, 4):
        fill(index)
    assert list(map(count_queries, paths)) == few
