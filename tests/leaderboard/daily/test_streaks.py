from datetime import date, timedelta

import pytest

from leaderboard.daily.streaks import count_streak

TODAY = date(2028, 3, 1)  # The day after a leap day.


@pytest.mark.parametrize(
    ("days_ago", "current", "longest"),
    [
        ([], 0, 0),
        ([0], 1, 1),
        ([1, 2], 2, 2),
        ([2, 3], 0, 2),
        ([2, 0, 1], 3, 3),
        ([0, 2, 3, 4], 1, 3),
        (range(400), 400, 400),
    ],
)
def test_a_streak_lives_until_a_whole_day_is_missed(days_ago, current, longest):
    streak = count_streak((TODAY - timedelta(days=ago) for ago in days_ago), TODAY)
    assert (streak.current, streak.longest) == (current, longest)
