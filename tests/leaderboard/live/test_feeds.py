from datetime import timedelta

import httpx
import pytest
from django.db import transaction
from django.utils import timezone

from charts.models import Origin, Status
from leaderboard.boards.claims import claim_time, set_status
from leaderboard.boards.feeds import BoardFeed
from leaderboard.live import hub
from leaderboard.models import TimeStatus
from leaderboard.races import racing
from tests.factories import make_account, make_chart, make_shelf, make_solve, make_time
from tests.leaderboard.live.sockets import names
from tests.leaderboard.races.making import make_running_race


def board_of(chart, page=1):
    return f"charts/{chart.slug}/leaderboard/{page}/"


def test_a_board_sends_what_http_gives_then_each_claim_and_voiding(site, follow, chart):
    make_time(chart, make_account("Ada"))
    board = follow(board_of(chart))
    by_http = httpx.get(f"{site.url}/api/v1/charts/{chart.slug}/leaderboard/").json()
    assert board.next()["results"] == by_http["results"]

    time = make_time(chart, make_account("<b>Ben</b>"), 30_000)
    message = board.next()
    assert names(message) == ["<b>Ben</b>", "Ada"]
    assert "&lt;b&gt;Ben" in message["html"]
    assert "<b>Ben" not in message["html"]
    set_status(time=time, status=TimeStatus.VOIDED)
    assert names(board.next()) == ["Ada"]


def test_a_claim_on_another_page_sends_only_the_count(follow, chart):
    for _ in range(21):
        make_time(chart)
    first, second, far = (follow(board_of(chart, page)) for page in (1, 2, 10**30))
    assert [len(board.next()["results"]) for board in (first, second, far)] == [20, 1, 0]
    make_time(chart, time_ms=90_000)
    assert first.next() == {"type": "board", "count": 22}
    assert [row["rank"] for row in second.next()["results"]] == [21, 22]


def test_a_held_or_rolled_back_claim_shows_nowhere(follow, chart):
    board = follow(board_of(chart))
    board.next()
    make_time(chart, time_ms=100)
    with transaction.atomic():
        make_time(chart)
        transaction.set_rollback(True)
    make_time(chart, make_account("Ada"))
    assert names(board.next()) == ["Ada"]


def test_the_atlas_sends_all_records_then_those_that_change(follow, chart):
    other = make_chart(index=1)
    make_time(other, make_account("Ada"))
    make_time(make_chart(index=2, status=Status.RETIRED))
    make_time(make_chart(index=3, origin=Origin.FREE))
    atlas = follow("atlas/")
    records = {other.slug: {"name": "Ada", "time_ms": 60_000}}
    assert atlas.next() == {"type": "atlas", "whole": True, "records": records}

    time = make_time(chart, make_account("Ben"))
    records = {chart.slug: {"name": "Ben", "time_ms": 60_000}}
    assert atlas.next() == {"type": "atlas", "whole": False, "records": records}
    set_status(time=time, status=TimeStatus.VOIDED)
    assert atlas.next()["records"] == {chart.slug: None}


@pytest.mark.parametrize("path", ["shelves/first/leaderboard/", "records/"])
def test_a_board_of_many_charts_sends_what_http_gives(site, follow, path):
    chart = make_chart(shelf=make_shelf(slug="first"))
    board = follow(path)
    assert board.next()["results"] == []
    make_time(chart, make_account("Ada"))
    follow(path)  # This site never sweeps, but a newcomer has the feed read.
    message = board.next()
    assert names(message) == ["Ada"]
    assert message["results"] == httpx.get(f"{site.url}/api/v1/{path}").json()["results"]


def test_what_http_hides_has_no_socket(follow):
    tomorrow = timezone.now().replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1)
    hidden = [
        make_chart(status=Status.DRAFT),
        make_chart(index=1, origin=Origin.DAILY, publish_at=tomorrow),
        make_chart(index=2, origin=Origin.RACE),
    ]
    shelf = f"shelves/{make_shelf(status=Status.DRAFT).slug}/leaderboard/"
    for path in [*map(board_of, hidden), shelf, "charts/none/leaderboard/", "races/none/"]:
        follower = follow(path)
        assert follower.closing_code() == 4404
        assert follower.received == 0


def test_a_race_sends_what_http_gives_a_watcher(site, follow):
    ada = make_account("Ada")
    race = make_running_race(ada, make_account("Ben"))
    room = follow(f"races/{race.code}/")
    room.next()
    racing.note_progress(race=race, player=ada, filled=3)
    message = room.next()
    by_http = httpx.get(f"{site.url}/api/v1/races/{race.code}/").json()
    assert message["seats"] == by_http["seats"]
    assert message["seats"][0]["filled"] == 3
    assert set(message) ^ set(by_http) == {"type", "you", "removed", "claimable", "now"}


def test_a_burst_is_read_once_for_all_sockets(follow, chart, monkeypatch):
    solves = [make_solve(chart) for _ in range(15)]
    boards = [follow(board_of(chart)) for _ in range(30)]
    for board in boards:
        board.next()
    readings, read = [], BoardFeed.read
    monkeypatch.setattr(BoardFeed, "read", lambda feed: readings.append(feed) or read(feed))
    monkeypatch.setattr(hub, "GAP_SECONDS", 1)
    for solve in solves:
        claim_time(attempt=solve)
    for board in boards:
        board.until(lambda message: message["count"] == 15)
    assert len(readings) < len(solves) / 2
