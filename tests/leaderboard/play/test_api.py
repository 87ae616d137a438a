from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from charts.models import Origin, Status
from leaderboard.models import Attempt, FastestTime
from tests.factories import make_account, make_chart, make_shelf, make_time, solving_moves
from tests.leaderboard.api.calls import Caller, refusal

pytestmark = pytest.mark.usefixtures("stopped_clock")


def test_opening_gives_the_clues_once_and_then_again(guest, chart):
    first, again = guest.open_chart(chart), guest.open_chart(chart)
    assert (first.status_code, again.status_code) == (201, 200)
    assert first.json() == again.json()
    assert (first.json()["mode"], first.json()["text"]) == ("timed", chart.text)
    assert "solution" not in first.content.decode()


def test_a_retry_leaves_the_clock_running(guest, chart, stopped_clock):
    guest.open_chart(chart)
    stopped_clock.shift(90)
    assert guest.open_chart(chart).json()["elapsed_ms"] == 90_000


def test_another_page_load_interrupts_for_good(guest, chart):
    attempt = guest.begin(chart)
    assert guest.open_chart(chart, page=str(uuid4())).json()["mode"] == "local"
    assert guest.open_chart(chart).json()["mode"] == "local"
    assert refusal(guest.finish(attempt, chart)) == (422, "interrupted")


def test_losing_browser_storage_gives_no_second_first_solve(chart):
    player = make_account()
    Caller(player).open_chart(chart)
    fresh_browser = Caller(player)
    attempt = fresh_browser.open_chart(chart).json()["id"]
    assert refusal(fresh_browser.finish(attempt, chart, 1900)) == (422, "interrupted")


@pytest.mark.parametrize("flag", ["interrupted", "discontinuous"])
def test_a_flag_rejects_the_time_and_cannot_be_taken_back(ada, chart, flag):
    attempt = ada.begin(chart)
    assert refusal(ada.finish(attempt, chart, **{flag: True})) == (422, flag)
    assert refusal(ada.finish(attempt, chart)) == (422, flag)
    assert refusal(ada.claim(attempt)) == (409, "nothing_to_claim")
    assert ada.open_chart(chart).json()["mode"] == "practice"
    assert Attempt.objects.get().time_ms is None


def test_a_browser_clock_ahead_of_the_servers_is_discontinuous(guest, chart):
    attempt = guest.begin(chart, ago_ms=10_000)
    assert refusal(guest.finish(attempt, chart, 12_001)) == (422, "discontinuous")


def test_a_forged_time_gains_half_a_second(guest, chart):
    attempt = guest.begin(chart, ago_ms=60_000)
    assert guest.finish(attempt, chart, 10).json() == {"time_ms": 59_500, "late": True}


def test_a_finish_that_arrives_months_late_counts_at_the_servers_time(guest, chart):
    ninety_days = 90 * 24 * 3600 * 1000
    attempt = guest.begin(chart, ago_ms=ninety_days)
    assert guest.finish(attempt, chart).json()["time_ms"] == ninety_days - 500


def test_a_repeated_finish_gets_the_same_answer(guest, chart, stopped_clock):
    attempt = guest.begin(chart)
    first = guest.finish(attempt, chart).json()
    stopped_clock.shift(60)
    assert guest.finish(attempt, chart, 99, interrupted=True).json() == first
    assert first["time_ms"] == 60_000


def test_a_wrong_solution_changes_nothing(guest, chart):
    attempt = guest.begin(chart)
    wrong = guest.finish(attempt, chart, moves=solving_moves(chart)[1:], interrupted=True)
    assert refusal(wrong) == (422, "wrong_solution")
    assert guest.finish(attempt, chart).status_code == 200


def test_nothing_after_the_finish_spoils_the_time(ada, chart):
    attempt = ada.solve(chart)
    assert ada.open_chart(chart, page=str(uuid4())).json()["reason"] is None
    assert ada.call(f"attempts/{attempt}/hint/", {"entries": [None] * 8}).status_code == 200
    assert ada.claim(attempt).status_code == 201


def test_a_claim_takes_the_rank_that_was_promised(ada, chart):
    make_time(chart, time_ms=50_000)
    make_time(chart, time_ms=70_000)
    attempt = ada.solve(chart)
    assert ada.read(f"attempts/{attempt}/").json()["rank"] == 2
    claim = {"name": "Ada", "time_ms": 60_000, "rank": 2, "held": False, "voided": False}
    answers = [ada.claim(attempt), ada.claim(attempt)]
    assert [(answer.status_code, answer.json()) for answer in answers] == [(201, claim)] * 2
    assert ada.read(f"charts/{chart.slug}/standing/").json() == claim
    assert FastestTime.objects.count() == 3


def test_a_guest_cannot_claim(guest, chart):
    assert refusal(guest.claim(guest.solve(chart))) == (403, "account_needed")


def test_an_unfinished_attempt_cannot_be_claimed(ada, chart):
    assert refusal(ada.claim(ada.begin(chart))) == (409, "nothing_to_claim")


def test_a_very_fast_solve_is_held_and_its_player_plays_on(ada, chart):
    claim = ada.claim(ada.solve(chart, 1500)).json()
    assert (claim["held"], claim["rank"], ada.names_on(chart)) == (True, None, [])
    assert ada.claim(ada.solve(make_chart(index=1))).json()["rank"] == 1


@pytest.mark.parametrize("call", ["finish", "claim", "hint", "notes"])
def test_another_players_attempt_is_not_found(ada, guest, chart, call):
    attempt = ada.solve(chart)
    guest.open_chart(chart)
    for stranger in (guest, Caller(), Caller(make_account())):
        assert refusal(stranger.call(f"attempts/{attempt}/{call}/")) == (404, "not_found")
        assert refusal(stranger.read(f"attempts/{attempt}/")) == (404, "not_found")


def test_only_published_charts_can_be_opened(guest):
    tomorrow = timezone.now() + timedelta(days=1)
    hidden = [
        {"status": Status.DRAFT},
        {"status": Status.RETIRED},
        {"publish_at": tomorrow},
        {"shelf": make_shelf(status=Status.DRAFT)},
        {"shelf": make_shelf(publish_at=tomorrow)},
        {"origin": Origin.DAILY, "publish_at": tomorrow},
        {"origin": Origin.POOL},
        {"origin": Origin.RACE},
    ]
    for index, fields in enumerate(hidden):
        chart = make_chart(index=index, **fields)
        assert refusal(guest.open_chart(chart)) == (404, "not_found")
        assert refusal(guest.call(f"charts/{chart.slug}/offline/")) == (404, "not_found")
    assert [shelf["charts"] for shelf in guest.read("shelves/").json()] == [[], [], []]


def test_a_retired_chart_can_still_be_finished_and_keeps_its_board(ada, chart):
    attempt = ada.begin(chart)
    chart.status = Status.RETIRED
    chart.save()
    assert ada.open_chart(chart).json()["mode"] == "timed"
    ada.finish(attempt, chart)
    ada.claim(attempt)
    assert ada.names_on(chart) == ["Ada"]


def test_a_curators_play_test_of_a_draft_is_local_and_locks_nothing(db):
    draft = make_chart(status=Status.DRAFT)
    assert Caller(make_account(is_superuser=True)).open_chart(draft).json()["mode"] == "local"
    draft.refresh_from_db()
    assert not draft.is_locked


def test_progress_lists_what_was_begun_and_solved_on_the_shelves(guest, chart):
    other = make_chart(index=1)
    guest.solve(make_chart(index=2, origin=Origin.FREE))
    guest.solve(chart)
    guest.begin(other)
    results = {row.pop("slug"): row for row in guest.read("me/progress/").json()["results"]}
    assert results == {
        chart.slug: {"state": "solved", "time_ms": 60_000, "local_time_ms": None, "late": False},
        other.slug: {"state": "begun", "time_ms": None, "local_time_ms": None, "late": False},
    }
