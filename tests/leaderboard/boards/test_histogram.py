import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.django import TestCase

from charts.models import Status
from frontend.boards.histogram_views import _draw
from leaderboard.boards import claims
from leaderboard.boards.histogram import BARS, histogram_of
from leaderboard.models import TimeStatus
from tests.factories import make_chart, make_time
from tests.leaderboard.api.calls import refusal

pytestmark = pytest.mark.usefixtures("stopped_clock")

TIMES = st.one_of(*(st.integers(2000, 10**digits) for digits in range(4, 9)))


class TestAnyTimes(TestCase):
    @settings(max_examples=40)
    @given(st.lists(TIMES, max_size=6), TIMES)
    def test_every_time_is_in_the_bar_that_spans_it_and_in_the_picture(self, times, own):
        chart = make_chart()
        for time_ms in times:
            make_time(chart, time_ms=time_ms)
        spread = histogram_of(chart, None, own)
        last = len(spread.bars) - 1
        places = [min(time_ms // spread.bar_ms, last) for time_ms in times]
        assert 10 <= last <= BARS
        assert spread.bars == [places.count(bar) for bar in range(last + 1)]
        assert spread.yours.bar == min(own // spread.bar_ms, last)
        assert spread.yours.slower == sum(time_ms > own for time_ms in times)
        picture = _draw(spread)
        assert sum(bar["is_own"] for bar in picture["bars"]) == 1
        assert 2 <= len(picture["ticks"]) <= 6


def spread_for(caller, chart, query=""):
    return caller.read(f"charts/{chart.slug}/histogram/{query}").json()


def test_your_time_is_marked_before_the_claim_and_counted_after_it(ada, chart):
    for time_ms in (30_000, 41_000, 41_500, 50_000):
        make_time(chart, time_ms=time_ms)
    attempt = ada.solve(chart, 41_000)
    before = spread_for(ada, chart, "?time_ms=5")
    assert before["yours"] == {"time_ms": 41_000, "bar": 8, "listed": False, "slower": 2}
    assert (before["count"], before["bar_ms"], before["bars"][8]) == (4, 5000, 2)
    ada.claim(attempt)
    after = spread_for(ada, chart)
    assert (after["count"], after["bars"][8], after["yours"]["listed"]) == (5, 3, True)
    assert "Faster than 2 of 4 other times" in ada.get(f"/charts/{chart.slug}/histogram/").text


def test_a_straggler_does_not_squash_the_others(guest, chart):
    for time_ms in (20_000, 30_000, 40_000, 86_400_000):
        make_time(chart, time_ms=time_ms)
    bars = spread_for(guest, chart)["bars"]
    assert (max(bars), bars[-1]) == (1, 1)


def test_held_and_voided_times_are_not_counted(guest, chart):
    make_time(chart, time_ms=900)
    time = make_time(chart)
    assert spread_for(guest, chart)["count"] == 1
    claims.set_status(time=time, status=TimeStatus.VOIDED)
    assert spread_for(guest, chart)["count"] == 0
    assert "<svg" not in guest.get(f"/charts/{chart.slug}/histogram/").text


def test_a_crowd_is_compared_in_percent_never_rounded_up(guest, chart):
    for second in range(21):
        make_time(chart, time_ms=(30 + second) * 1000)
    page = guest.get(f"/charts/{chart.slug}/histogram/?time_ms=48500").text
    assert "Faster than 9% of 21 other times" in page


@pytest.mark.parametrize("time_ms", ["-1", "soon", "9" * 30])
def test_a_bad_local_time_is_refused_by_the_api_and_left_out_of_the_page(guest, chart, time_ms):
    make_time(chart)
    path = f"charts/{chart.slug}/histogram/?time_ms={time_ms}"
    assert refusal(guest.read(path)) == (400, "invalid")
    assert "1 claimed time" in guest.get(f"/{path}").text


def test_a_draft_has_no_histogram(guest):
    path = f"charts/{make_chart(status=Status.DRAFT).slug}/histogram/"
    assert guest.read(path).status_code == guest.get(f"/{path}").status_code == 404
