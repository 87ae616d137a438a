import pytest

from leaderboard.times import format_time

WRITTEN = {0: "0:00.0", 59_999: "0:59.9", 83_456: "1:23.4", 3_605_100: "1:00:05.1"}


@pytest.mark.parametrize(("time_ms", "text"), WRITTEN.items())
def test_a_time_is_cut_to_tenths(time_ms, text):
    assert format_time(time_ms) == text
