"""Through the real server, since the cache stands in front of Django."""

import httpx
import pytest

from charts.models import Chart, Status
from leaderboard import ranking
from leaderboard.claims import set_status
from leaderboard.models import TimeStatus
from summandum_site.accounts.lifecycle import rename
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
    time.player.delete()
    assert names(read()) == []
    Chart.objects.filter(pk=chart.pk).update(status=Status.DRAFT)
    assert read().status_code == 404


def test_pages_and_refusals_are_kept_apart(chart, read):
    make_time(chart, make_account("Ada"))
    assert names(read()) == ["Ada"]
    assert names(read(params={"page": 2})) == []
    assert read(params={"page": "x"}).status_code == 400
    assert read(headers={"Host": "elsewhere.invalid"}).status_code == 400
    assert names(read()) == ["Ada"]


def test_an_answer_sets_no_cookie_for_the_next_caller_to_get(read):
    assert "set-cookie" not in read().headers
