import re
from datetime import timedelta

import pytest
from django.utils.html import strip_tags

from charts.models import Origin
from frontend.profiles.trend import plot_trend
from leaderboard.verdict import Flag
from tests.factories import make_account, make_chart, make_solve, make_time
from tests.leaderboard.api.calls import Caller
from tests.markup import markup

NOT_RANKED, HINTED = frozenset({Flag.INTERRUPTED}), frozenset({Flag.ASSISTED})


@pytest.fixture
def player(db):
    return make_account()


@pytest.fixture
def solve(player, stopped_clock):
    """Solves another easy Kakuro, an hour after the last, and gives what the finish then says."""
    indexes = iter(range(8))

    def solve(seconds, flags=frozenset(), size=7):
        stopped_clock.shift(timedelta(hours=1))
        chart = make_chart("kakuro", size, next(indexes))
        make_solve(chart, player, seconds * 1000, flags=flags)
        return " ".join(words(Caller(player).get(f"/charts/{chart.slug}/histogram/")))

    return solve


def words(response):
    return [text.strip() for text in re.findall(r">([^<]*\w[^<]*)<", markup(response))]


def categories(response):
    table = re.search(r'categories">.*?<tbody>(.*?)</tbody>', markup(response))[1]
    rows = re.findall("<tr.*?</tr>", table)
    return [[strip_tags(cell) for cell in re.findall("<td.*?</td>", row)] for row in rows]


def test_best_and_median_count_times_that_are_not_ranked_and_keep_hinted_ones_apart(player, solve):
    solve(200, size=9), solve(90), solve(60, NOT_RANKED), solve(5, HINTED), solve(70)
    make_solve(make_chart("kakuro", index=7), make_account(), 20_000)
    page = Caller(player).get("/progress/")
    assert categories(page) == [
        ["7×7 · Easy", "3", "1:00.0", "1:10.0"],
        ["7×7 · EasyWith hints", "1", "0:05.0", "0:05.0"],
        ["9×9 · Easy", "1", "3:20.0", "3:20.0"],
    ]
    assert re.findall("<title>(.*?)</title>", page.text)[1:] == ["1:30.0", "1:00.0", "1:10.0"]
    assert page.text.count("/review/") == player.attempts.exclude(moves=None).count() > 0
    other = Caller(player).get("/progress/", {"of": "kakuro-9x9-easy"})
    assert "Kakuro 9×9 · Easy" in words(other)
    assert "Nothing charted yet" in Caller().get("/progress/", {"of": "x", "page": "9"}).text


def test_a_solve_whose_time_was_lost_is_counted_and_a_sprints_chart_is_not_linked(player):
    chart = make_chart("kakuro", origin=Origin.FREE)
    make_solve(chart, player, flags=NOT_RANKED)
    player.attempts.update(local_time_ms=None)
    page = Caller(player).get("/progress/")
    assert categories(page) == [["7×7 · Easy", "1", "–", "–"]]
    assert f"{chart.slug}/leaderboard/" in page.text
    type(chart).objects.update(origin=Origin.SPRINT)
    assert f"{chart.slug}/leaderboard/" not in Caller(player).get("/progress/").text


def test_the_finish_tells_of_a_personal_best_only_when_it_is_one(solve):
    assert solve(90) == "Kakuro 7×7 · Easy: your first time, and the one to beat."
    assert solve(5, HINTED) == ""
    assert solve(80, NOT_RANKED) == "Personal best Kakuro 7×7 · Easy: your best was 1:30.0."
    assert solve(80) == "Kakuro 7×7 · Easy: your best is 1:20.0."
    assert "first time" in solve(30, size=9)


def test_the_finish_draws_no_histogram_of_one_bar(player, chart):
    def finish():
        return Caller(player).get(f"/charts/{chart.slug}/histogram/").text

    make_solve(chart, player, 60_000)
    assert "<figure" not in finish()
    make_time(chart, time_ms=60_100)
    assert ("Faster than the one other time" in finish(), "<svg" in finish()) == (True, False)
    make_time(chart, time_ms=20_000)
    assert finish().count("<rect") == 2


def test_one_time_of_hours_does_not_flatten_the_trend():
    trend = plot_trend([60_000, 9 * 3_600_000, 40_000, 30_000, 45_000])
    assert [label for _, label in trend.ticks] == ["0:00", "1:00", "2:00", "3:00"]
    assert [dot.y for dot in trend.dots] == [66.7, 0, 77.8, 83.3, 75]
    assert [dot.is_off_scale for dot in trend.dots] == [False, True, False, False, False]
    assert trend.latest_ms == 45_000


@pytest.mark.parametrize("times", [[0, 0], [2**53, 2**53], list(range(1000))])
def test_any_times_give_a_small_plot(times):
    trend = plot_trend(times)
    assert len(trend.dots) <= 100
    assert len(trend.ticks) <= 5
    assert all(0 <= dot.y <= 100 for dot in trend.dots)
