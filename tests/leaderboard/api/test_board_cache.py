"""Through the real server, since the cache stands in front of Django."""

import httpx
import pytest
from django.utils import timezone

from charts.models import Chart, Origin, Status
from leaderboard.accounts.deleting import delete_account
from leaderboard.accounts.renaming import rename
from leaderboard.boards import ranking, summary_api
from leaderboard.boards.claims import set_status
from leaderboard.models import TimeStatus
from tests.factories import make_account, make_chart, make_time


@pytest.fixture
def clock():
    """The server needs a clock that runs."""


@pytest.fixture
def chart(transactional_db):
    return make_chart()


@pytest.fixture
def read(site, chart):
    with httpx.Client(base_url=f"{site.url}/api/v1/charts/{chart.slug}/") as client:
        yield lambda **options: client.get("leaderboard/", **options)


def names(answer):
    return [row["name"] for row in answer.json()["results"]]


def test_a_repeated_call_is_not_worked_out_again(chart, read, monkeypatch):
    make_time(chart, make_account("Ada"))
    first = read()
    monkeypatch.delattr(ranking, "page_of")
    assert read().json() == first.json()
    assert names(first) == ["Ada"]


def test_the_very_next_call_shows_a_claim_a_rename_and_a_void(chart, read):
    assert names(read()) == []
    time = make_time(chart, make_account("Ada"))
    assert names(read()) == ["Ada"]
    rename(player=time.player, name="Adeline")
    assert names(read()) == ["Adeline"]
    set_status(time=time, status=TimeStatus.VOIDED)
    assert names(read()) == []


def test_a_deleted_account_and_a_withdrawn_chart_do_not_linger(chart, read):
    time = make_time(chart, make_account("Ada"))
    assert names(read()) == ["Ada"]
    delete_account(player=time.player)
    assert names(read()) == []
    Chart.objects.filter(pk=chart.pk).update(status=Status.DRAFT, last_opened_on=None)
    assert read().status_code == 404


def test_pages_and_refusals_are_kept_apart(chart, read):
    make_time(chart, make_account("Ada"))
    assert names(read()) == ["Ada"]
    assert names(read(params={"page": 2})) == []
    assert read(params={"page": "x"}).status_code == 400
    assert read(headers={"Host": "elsewhere.invalid"}).status_code == 400
    assert names(read()) == ["Ada"]


def test_a_kept_answer_gives_no_caller_another_guests_cookie(site, chart):
    paths = [f"charts/{chart.slug}/leaderboard/", f"charts/{chart.slug}/histogram/", "records/"]
    paths += [f"shelves/{chart.shelf.slug}/leaderboard/", "sprint-boards/summandum-6/week/"]
    answers = [httpx.get(f"{site.url}/api/v1/{path}") for path in paths]
    assert [(answer.status_code, dict(answer.cookies)) for answer in answers] == [(200, {})] * 5


@pytest.fixture(params=["/api/v1/records/", "/api/v1/shelves/{}/leaderboard/"])
def summary(request, site, chart):
    url = site.url + request.param.format(chart.shelf.slug)
    return lambda **options: httpx.get(url, **options)


def test_shelf_and_record_boards_are_cached_and_never_stale(chart, summary, monkeypatch):
    ada = make_time(chart, make_account("Ada"), 60_000)
    assert names(summary()) == ["Ada"]
    with monkeypatch.context() as patch:
        patch.delattr(summary_api, "describe_page")
        assert names(summary(headers={"Cookie": "guest=abc"})) == ["Ada"]
    bo = make_time(chart, make_account("Bo"), 50_000)
    assert names(summary())[0] == "Bo"
    rename(player=bo.player, name="Boaz")
    assert names(summary())[0] == "Boaz"
    delete_account(player=bo.player)
    assert names(summary()) == ["Ada"]
    set_status(time=ada, status=TimeStatus.VOIDED)
    assert names(summary()) == []


def test_an_account_gets_its_own_row_and_nobody_else_does(chart, summary, client):
    client.force_login(make_time(chart, make_account("Ada")).player)
    signed_in = {"Cookie": f"guest=abc; sessionid={client.cookies['sessionid'].value}"}
    for _ in range(2):
        assert summary(headers=signed_in).json()["yours"]["name"] == "Ada"
        assert summary().json()["yours"] is None


def test_a_daily_charts_record_shows_at_once(site):
    daily = make_chart(origin=Origin.DAILY, publish_at=timezone.now())
    assert names(httpx.get(f"{site.url}/api/v1/records/")) == []
    make_time(daily, make_account("Ada"))
    assert names(httpx.get(f"{site.url}/api/v1/records/")) == ["Ada"]
