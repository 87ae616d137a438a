import pytest

from charts.models import Chart, Origin, Status
from charts.revision import touch_atlas
from leaderboard.accounts.deleting import delete_account
from leaderboard.accounts.renaming import rename
from leaderboard.boards import claims
from leaderboard.models import TimeStatus
from tests.factories import make_account, make_chart, make_shelf, make_time
from tests.leaderboard.api.calls import Caller, refusal
from tests.leaderboard.daily.stock import make_daily

pytestmark = pytest.mark.usefixtures("db", "stopped_clock")


def rows(caller, path):
    return [
        tuple(value for key, value in row.items() if key != "private")
        for row in caller.read(path).json()["results"]
    ]


def test_a_shelf_is_ranked_by_charts_then_total_time_then_the_older_account(guest):
    shelf = make_shelf()
    charts = [make_chart(index=index, shelf=shelf) for index in range(2)]
    seconds = {"Older": [20, 30], "Newer": [30, 20], "Quick": [10, 10], "Once": [5]}
    players = {name: make_account(name) for name in seconds}
    for name in reversed(seconds):
        for chart, time in zip(charts, seconds[name], strict=False):
            make_time(chart, players[name], time * 1000)
    make_time(make_chart(index=2), players["Once"])

    path = f"shelves/{shelf.slug}/leaderboard/"
    assert rows(guest, path) == [
        (1, "Quick", 2, 20_000),
        (2, "Older", 2, 50_000),
        (3, "Newer", 2, 50_000),
        (4, "Once", 1, 5_000),
    ]
    assert guest.read(path).json()["yours"] is None
    for row in guest.read(path).json()["results"]:
        assert Caller(players[row["name"]]).read(path).json()["yours"] == row


def test_a_long_board_has_pages_and_a_way_to_your_own(ada, chart):
    for _ in range(20):
        make_time(chart, time_ms=30_000)
    ada.claim(ada.solve(chart))
    path = f"shelves/{chart.shelf.slug}/leaderboard/"
    first = ada.read(path).json()
    assert (len(first["results"]), first["count"], first["yours"]["rank"]) == (20, 21, 21)
    second = ada.get(first["next"]).json()
    assert (second["results"], second["next"]) == ([first["yours"]], None)
    assert rows(ada, f"{path}?page=10000000") == []
    assert refusal(ada.read(f"{path}?page=0")) == (400, "invalid")
    assert 'href="?page=2">Show my rank' in ada.get(f"/{path}").text
    assert '<tr class="own">' in ada.get(f"/{path}?page=2").text


def test_a_draft_shelf_has_no_board(guest):
    shelf = make_shelf(status=Status.DRAFT)
    path = f"shelves/{shelf.slug}/leaderboard/"
    assert guest.read(path).status_code == guest.get(f"/{path}").status_code == 404
    assert shelf.title not in guest.get("/records/").text


def test_only_published_shelf_and_daily_charts_count_as_records(guest):
    ada, ben = make_account("Ada"), make_account("Ben")
    make_time(make_chart(), ada)
    make_time(make_daily(), ada)
    make_time(make_chart(index=1), ben)
    for fields in (
        {"origin": Origin.FREE},
        {"origin": Origin.RACE},
        {"index": 2, "status": Status.RETIRED},
        {"index": 3, "shelf": make_shelf(status=Status.DRAFT)},
    ):
        make_time(make_chart(**fields), ben)
    assert rows(guest, "records/") == [(1, "Ada", 2), (2, "Ben", 1)]
    assert Caller(ben).read("records/").json()["yours"] == {
        "rank": 2,
        "name": "Ben",
        "private": False,
        "records": 1,
    }


def test_of_equal_holders_the_one_who_got_there_first_leads(guest):
    ada, ben = make_account("Ada"), make_account("Ben")
    for index, player in enumerate([ada, ben, ben, ada]):
        make_time(make_chart(index=index), player)
    assert rows(guest, "records/") == [(1, "Ben", 2), (2, "Ada", 2)]


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("origin", [Origin.SHELF, Origin.DAILY])
def test_the_holders_follow_every_change_at_once(guest, origin):
    chart = make_daily() if origin == Origin.DAILY else make_chart()
    ada, ben = make_account("Ada"), make_account("Ben")

    def holders():
        return [name for _, name, _ in rows(guest, "records/")]

    make_time(chart, ada, 50_000)
    assert holders() == ["Ada"]
    record = make_time(chart, ben, 40_000)
    assert holders() == ["Ben"]
    claims.set_status(time=record, status=TimeStatus.VOIDED)
    assert holders() == ["Ada"]
    claims.set_status(time=record, status=TimeStatus.LISTED)
    rename(player=ben, name="Benedict")
    assert holders() == ["Benedict"]
    claims.set_barred(player=ben, barred=True)
    assert holders() == ["Ada"]
    Chart.objects.update(status=Status.RETIRED)
    touch_atlas()
    assert holders() == []
    Chart.objects.update(status=Status.PUBLISHED)
    touch_atlas()
    assert holders() == ["Ada"]
    delete_account(player=ada)
    assert holders() == []
