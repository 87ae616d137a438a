from datetime import timedelta

import pytest

from charts.hints.stages import describe_step
from charts.models import Chart, Origin, Status
from game.hints import find_hint
from leaderboard.attempts.opening import flag_attempt
from leaderboard.models import Attempt
from leaderboard.play.finishing import record_local_solve
from leaderboard.sprints import running
from leaderboard.verdict import Flag
from tests.factories import make_account, make_chart, make_solve, solving_moves
from tests.leaderboard.api.calls import Caller, refusal
from tests.leaderboard.events.making import make_event
from tests.leaderboard.races.making import make_running_race
from tests.leaderboard.sprints.making import make_sprint

pytestmark = pytest.mark.usefixtures("stopped_clock", "db")


def review(caller, chart):
    return caller.read(f"charts/{chart.slug}/review/")


@pytest.mark.parametrize("kind", ["summandum", "kakuro"])
@pytest.mark.parametrize("interrupted", [False, True])
def test_each_moment_has_its_board_and_the_hint_that_was_there(guest, kind, interrupted):
    chart = make_chart(kind)
    first, second, *rest = chart.solution
    wrong = 1 if second != 1 else 2
    moves = [[1000, 0, first], [3000, 1, wrong], [40_000, 1, second]]
    moves += [[40_000 + cell, cell, number] for cell, number in enumerate(rest, 2)]
    guest.finish(guest.begin(chart), chart, moves=moves, interrupted=interrupted)
    answer = review(guest, chart).json()
    empty = [None] * len(rest)
    assert [(m["kind"], m["at_ms"], m["entries"], m["wrong"]) for m in answer["moments"]] == [
        ("wrong_entry", 3000, [first, None, *empty], []),
        ("stall", 40_000, [first, wrong, *empty], [1]),
        ("stall", 3000, [first, None, *empty], []),
        ("stall", 1000, [None, None, *empty], []),
    ]
    hint = describe_step(chart.grid, find_hint(chart.grid, chart.solution, [first, None, *empty]))
    for moment in answer["moments"][:3]:
        assert moment["step"]["explanation"] == hint["explanation"]
        assert f"“{moment['idea_name']}”" in hint["explanation"]
    assert not answer["is_thinned"]
    assert (Attempt.objects.get().time_ms is None) == interrupted


def test_a_review_waits_for_the_solve_and_is_nobody_elses(guest, chart):
    make_solve(chart)
    assert review(guest, chart).status_code == 404
    attempt = guest.begin(chart)
    assert refusal(review(guest, chart)) == (409, "not_solved")
    assert "once you have solved" in guest.get(f"/charts/{chart.slug}/review/").text
    guest.finish(attempt, chart)
    Chart.objects.update(status=Status.RETIRED)
    assert review(guest, chart).status_code == 200


def test_a_solve_with_no_moves_has_none_and_a_long_one_says_it_is_thinned(guest, chart):
    record_local_solve(attempt=Attempt.objects.get(pk=guest.begin(chart)), time_ms=5000)
    assert refusal(review(guest, chart)) == (409, "no_moves")
    other = make_chart(index=1)
    guest.finish(guest.begin(other), other, moves=[[0, 0, None]] * 400 + solving_moves(other))
    assert review(guest, other).json()["is_thinned"]

    Attempt.objects.update(moves=[[0, 0, None]] * 400 + solving_moves(other))  # As 0.1.0 kept it.
    assert not review(guest, other).json()["is_thinned"]


def test_no_review_helps_with_a_twin_that_is_still_ranked(guest, chart):
    guest.solve(chart)
    twin = Attempt.objects.get(pk=guest.begin(make_chart(text=chart.text, origin=Origin.FREE)))
    assert refusal(review(guest, chart)) == (409, "still_ranked")
    flag_attempt(attempt=twin, flag=Flag.ASSISTED)
    assert review(guest, chart).status_code == 200


def test_a_race_has_reviews_once_it_is_over():
    ada, ben = make_account(), make_account()
    chart = make_running_race(ada, ben).chart
    make_solve(chart, ada)
    assert refusal(review(Caller(ada), chart)) == (409, "still_ranked")
    make_solve(chart, ben)
    assert review(Caller(ada), chart).status_code == 200


def test_a_sprint_has_reviews_once_it_is_over():
    sprint = make_sprint(times_ms=[60_000] * 4)
    caller, chart = Caller(sprint.player), Chart.objects.get(pk=sprint.chart_ids[0])
    assert refusal(review(caller, chart)) == (409, "still_ranked")
    running.give_up(sprint=sprint, number=5)
    assert review(caller, chart).status_code == 200
    result = caller.get(sprint.get_absolute_url()).text
    assert (result.count("/review/"), f"/charts/{chart.slug}/review/" in result) == (4, True)


def test_an_event_has_reviews_once_it_has_closed(stopped_clock):
    ada = make_account()
    chart = make_event(make_account(), ada).rounds.first().chart
    make_solve(chart, ada)
    assert refusal(review(Caller(ada), chart)) == (409, "still_ranked")
    stopped_clock.shift(timedelta(days=1, seconds=1))
    assert review(Caller(ada), chart).status_code == 200
