from uuid import uuid4

from leaderboard.attempts.opening import open_attempt
from leaderboard.moderation.figures import chart_figures
from leaderboard.verdict import Flag
from tests.factories import make_account, make_chart, make_solve


def values(chart):
    return [figure.value for figure in chart_figures([chart])[chart.pk]]


def test_a_chart_that_only_curators_opened_has_no_figures(chart):
    open_attempt(player=make_account(), chart=chart, page=None, by_curator=True)
    assert values(chart) == ["0", "–", "–"]


def test_local_solves_count_as_finished_and_only_timed_ones_make_the_median(chart):
    make_solve(make_chart(index=1), time_ms=1_000)
    open_attempt(player=make_account(), chart=chart, page=uuid4())
    make_solve(chart, time_ms=5_000, flags=frozenset({Flag.INTERRUPTED}))
    assert values(chart) == ["2", "50%", "–"]
    make_solve(chart, time_ms=100_000)
    make_solve(chart, time_ms=30_000)
    assert values(chart) == ["4", "75%", "1:05"]
    make_solve(chart, time_ms=900_000)
    assert values(chart) == ["5", "80%", "1:40"]


def test_a_busy_chart_is_not_counted_again_at_once(chart, monkeypatch, django_assert_num_queries):
    monkeypatch.setattr("leaderboard.moderation.figures.BUSY_OPENINGS", 2)
    make_solve(chart, time_ms=10_000)
    make_solve(chart, time_ms=30_000)
    assert values(chart) == ["2", "100%", "0:20"]
    with django_assert_num_queries(0):
        assert values(chart) == ["2", "100%", "0:20"]
