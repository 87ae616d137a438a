import pytest
from hypothesis import given
from hypothesis import strategies as st

from leaderboard.verdict import Flag, judge, reason_to_hold

SOLVING = [(0, 0, 1), (5, 1, 0)]
times = st.integers(0, 10**9)


def verdict_on(browser_ms, server_ms, moves=SOLVING, flags=frozenset()):
    return judge(
        moves=moves, solution=[1, 0], browser_ms=browser_ms, server_ms=server_ms, flags=flags
    )


@given(times, times)
def test_no_elapsed_time_gains_more_than_half_a_second(browser_ms, server_ms):
    time_ms = verdict_on(browser_ms, server_ms).time_ms
    assert time_ms is None or time_ms >= server_ms - 500


@pytest.mark.parametrize(
    ("browser_ms", "time_ms", "late"),
    [(9_499, 9_500, True), (9_500, 9_500, False), (12_000, 12_000, False), (12_001, None, False)],
)
def test_the_browser_is_believed_from_half_a_second_under_to_two_over(browser_ms, time_ms, late):
    verdict = verdict_on(browser_ms, 10_000)
    assert (verdict.time_ms, verdict.late) == (time_ms, late)
    assert verdict.flags == (set() if time_ms else {Flag.DISCONTINUOUS})


@pytest.mark.parametrize(
    "moves", [[], SOLVING[:1], [*SOLVING, (6, 1, None)], [*SOLVING, (6, 0, 0)]]
)
def test_only_where_the_moves_end_counts(moves):
    assert verdict_on(10, 10, moves) is None
    assert verdict_on(10, 10, [*moves, *SOLVING]).time_ms == 10


@pytest.mark.parametrize(
    ("time_ms", "record_ms", "claims", "is_held"),
    [
        (1599, None, 0, True),
        (1600, None, 0, False),
        (9_999, 30_000, 10, True),
        (10_000, 30_000, 10, False),
        (9_999, 30_000, 9, False),
    ],
)
def test_only_implausible_times_are_held(time_ms, record_ms, claims, is_held):
    reason = reason_to_hold(time_ms=time_ms, cell_count=8, record_ms=record_ms, claims=claims)
    assert bool(reason) is is_held
