from itertools import product

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from leaderboard.accounts.merging import merge_guest
from leaderboard.models import Attempt
from summandum_site.accounts.models import Player
from tests.factories import PASSWORD, make_account, make_chart, make_solve
from tests.leaderboard.api.calls import Caller, refusal


@pytest.fixture
def elsewhere(db):
    """The account, on another device."""
    return Caller(make_account("Ada", PASSWORD))


def test_a_guests_solve_can_be_claimed_after_signing_up(guest, chart):
    key, attempt = guest.read("me/").json()["key"], guest.solve(chart)
    guest.sign_up("Ada")
    assert guest.claim(attempt).json()["name"] == "Ada"
    assert guest.read("me/").json()["adopted"] == [key]
    assert Player.objects.count() == 1


def test_signing_in_mid_solve_keeps_the_attempt_timed(guest, elsewhere, chart):
    attempt = guest.begin(chart)
    guest.sign_in("Ada")
    assert guest.open_chart(chart).json()["mode"] == "timed"
    assert guest.finish(attempt, chart).status_code == 200


def test_signing_out_leaves_a_new_guest_with_nothing(guest, elsewhere, chart):
    key = guest.read("me/").json()["key"]
    guest.solve(chart)
    guest.sign_in("Ada")
    guest.submit("/accounts/logout/")
    assert guest.read("me/").json()["key"] != key
    assert guest.read("me/progress/").json() == {"results": []}


def test_studying_a_chart_signed_in_then_solving_it_as_a_guest_wins_nothing(
    guest, elsewhere, chart
):
    studied = elsewhere.begin(chart, ago_ms=600_000)
    solved = guest.solve(chart, 5_000)
    guest.sign_in("Ada")
    assert refusal(guest.claim(solved)) == (404, "not_found")
    assert refusal(guest.claim(studied)) == (409, "nothing_to_claim")
    assert guest.open_chart(chart).json()["mode"] == "practice"


def test_a_glance_as_a_guest_leaves_the_accounts_unclaimed_solve(guest, elsewhere, chart):
    guest.begin(chart, ago_ms=600_000)
    solved = elsewhere.solve(chart, 5_000)
    guest.sign_in("Ada")
    assert guest.claim(solved).status_code == 201


def test_a_guests_earlier_solve_does_not_replace_the_accounts(guest, elsewhere, chart):
    guest.solve(chart, 90_000)
    elsewhere.solve(chart, 5_000)
    before = list(Attempt.objects.filter(player__name="Ada").values())
    guest.sign_in("Ada")
    assert list(Attempt.objects.values()) == before


def test_nor_does_it_replace_the_accounts_local_time(guest, elsewhere, chart):
    guest.solve(chart, 90_000)
    elsewhere.finish(elsewhere.begin(chart), chart, 7_000, interrupted=True)
    guest.sign_in("Ada")
    assert Attempt.objects.values_list("time_ms", "local_time_ms").get() == (None, 7_000)


def test_a_guests_solve_stays_ranked_if_the_account_looked_only_later(guest, elsewhere, chart):
    solved = guest.solve(chart, 90_000)
    elsewhere.open_chart(chart)
    guest.sign_in("Ada")
    assert guest.claim(solved).status_code == 201


@pytest.mark.parametrize("interrupted", [False, True])
def test_a_guests_solve_becomes_a_local_time_if_the_account_looked_first(
    guest, elsewhere, chart, stopped_clock, interrupted
):
    elsewhere.begin(chart, ago_ms=600_000)
    guest.finish(guest.begin(chart, 5_000), chart, 5_000, interrupted=interrupted)
    guest.sign_in("Ada")
    kept = Attempt.objects.get()
    assert (kept.is_solved, kept.time_ms, kept.local_time_ms) == (True, None, 5_000)


def test_a_merge_never_removes_a_claimed_time(guest, elsewhere, chart):
    guest.solve(chart, 90_000)
    claimed = elsewhere.solve(chart, 5_000)
    elsewhere.claim(claimed)
    guest.sign_in("Ada")
    assert guest.open_chart(chart).json()["id"] == claimed
    assert guest.names_on(chart) == ["Ada"]


def test_a_merge_takes_no_query_for_each_chart_that_both_solved(db):
    def count(charts):
        guest, account = Player.objects.create(), make_account()
        for chart, player in product(charts, (guest, account)):
            make_solve(chart, player)
        with CaptureQueriesContext(connection) as queries:
            merge_guest(guest_key=guest.key, account=account)
        return len(queries)

    charts = [make_chart(index=index) for index in range(3)]
    assert count(charts[:1]) == count(charts)
