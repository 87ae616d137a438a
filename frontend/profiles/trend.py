"""The plot of a series of times. Its places are percentages, so it fits any width."""

from math import ceil
from statistics import median
from typing import NamedTuple

from leaderboard.times import format_seconds

MOST_SOLVES = 100
SMOOTHED_OVER = 5
MOST_STEPS = 4
STEPS_MS = [s * 1000 for s in (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600)]
# One time of hours must not flatten the rest.
TALLEST_IN_MEDIANS = 3


class Dot(NamedTuple):
    x: float
    y: float
    time_ms: int
    is_best: bool
    is_off_scale: bool


class Trend(NamedTuple):
    dots: list[Dot]
    line: list[tuple[float, float]]
    ticks: list[tuple[float, str]]
    first_ms: int
    latest_ms: int


def plot_trend(times_ms: list[int]) -> Trend | None:
    """The latest times, and their running median. None for fewer than two."""
    if len(times_ms) < 2:
        return None
    shown, best = times_ms[-MOST_SOLVES:], min(times_ms)
    medians = [
        round(median(shown[max(end - SMOOTHED_OVER, 0) : end])) for end in range(1, len(shown) + 1)
    ]
    reach = max(min(max(shown), TALLEST_IN_MEDIANS * median(shown)), 1)
    whole_hours = ceil(reach / MOST_STEPS / STEPS_MS[-1]) * STEPS_MS[-1]
    step = next((step for step in STEPS_MS if step * MOST_STEPS >= reach), whole_hours)
    top = ceil(reach / step) * step

    def place(index: int, time_ms: int) -> tuple[float, float]:
        return round(100 * index / (len(shown) - 1), 1), round(100 * max(1 - time_ms / top, 0), 1)

    return Trend(
        dots=[Dot(*place(i, time), time, time == best, time > top) for i, time in enumerate(shown)],
        line=[place(index, time) for index, time in enumerate(medians)],
        ticks=[(place(0, time)[1], format_seconds(time)) for time in range(0, top + 1, step)],
        first_ms=shown[0],
        latest_ms=medians[-1],
    )
