"""Local times, and progress that only a browser had."""

import pytest

from charts.models import Origin, Status
from leaderboard.accounts.merging import merge_guest
from leaderboard.models import Attempt
from leaderboard.verdict import replay
from tests.factories import make_account, make_chart, make_time
from tests.leaderboard.api.calls import Caller, refusal

pytestmark = pytest.mark.usefixtures("db", "stopped_clock")


def report(caller, *rows):
    charts = [{"slug": slug, "state": state, "local_time_ms": ms} for slug, state, ms in rows]
    return caller.call("me/progress/", {"page": caller.page, "charts": charts})


def progress(caller):
    rows = caller.read("me/progress/").json()["results"]
    return {row["slug"]: (row["state"], row["time_ms"], row["local_time_ms"]) for row in rows}


def test_a_local_time_is_kept_for_its_player_and_cannot_be_claimed():
    caller, chart = Caller(make_account()), make_chart()
    attempt = caller.begin(chart)
    caller.finish(attempt, chart, 41_000, interrupted=True)
    assert caller.open_chart(chart).json()["local_time_ms"] == 41_000
    assert progress(caller) == {chart.slug: ("solved", None, 41_000)}
    assert caller.claim(attempt).status_code == 409
    assert caller.names_on(chart) == []
    assert replay(Attempt.objects.get().moves, len(chart.solution)) == list(chart.solution)


def test_reported_progress_is_added_and_replaces_no_solve():
    caller = Caller(make_account())
    ranked, timed, new, begun = charts = [make_chart(index=index) for index in range(4)]
    caller.solve(ranked)
    attempt = caller.begin(timed)
    report(caller, *((c.slug, "solved", 5000) for c in charts[:3]), (begun.slug, "begun", None))
    report(caller, (new.slug, "solved", 1), (timed.slug, "begun", None))
    assert progress(caller) == {
        ranked.slug: ("solved", 60_000, None),
        timed.slug: ("solved", None, 5000),
        new.slug: ("solved", None, 5000),
        begun.slug: ("begun", None, None),
    }
    assert caller.claim(attempt).status_code == 409
    assert caller.open_chart(begun).json()["mode"] == "local"


def test_a_report_passes_over_races_and_charts_that_are_not_out():
    draft, raced = make_chart(status=Status.DRAFT), make_chart(index=1, origin=Origin.RACE)
    rows = [(slug, "solved", 5) for slug in (draft.slug, raced.slug, "gone")]
    assert report(Caller(), *rows).status_code == 204
    assert not Attempt.objects.exists()
    assert refusal(report(Caller(), *rows * 17)) == (400, "invalid")


@pytest.mark.parametrize("state", ["begun", "solved"])
@pytest.mark.parametrize("opened_by", ["nobody", "the reporter", "the account that they join"])
def test_a_report_opens_no_replay_to_an_attempt_that_can_still_be_ranked(state, opened_by):
    chart, guest, account = make_chart(), Caller(), Caller(player := make_account())
    watch = f"charts/{chart.slug}/replays/{make_time(chart).pk}/"
    if opened_by != "nobody":
        (guest if opened_by == "the reporter" else account).begin(chart)
    report(guest, (chart.slug, state, None))
    assert guest.read(watch).status_code == (200 if state == "solved" else 403)
    merge_guest(guest_key=guest.read("me/").json()["key"], account=player)
    attempt = player.attempts.get().pk
    assert refusal(account.finish(attempt, chart, 1000)) == (422, "interrupted")
    assert account.claim(attempt).status_code == 409
