from collections.abc import Sequence

CHARTS = 5


def counted_charts(times_ms: Sequence[int | None]) -> list[int]:
    """The indexes of the middle three times, fastest first. A chart with none is the slowest.

    Empty where there is no result: the sprint is not over, or two charts have no time.
    """
    timed = sorted(
        (time_ms, index) for index, time_ms in enumerate(times_ms) if time_ms is not None
    )
    if len(times_ms) < CHARTS or len(timed) < CHARTS - 1:
        return []
    return [index for _, index in timed[1 : CHARTS - 1]]


def result_of(times_ms: Sequence[int | None]) -> int | None:
    """The mean of the middle three times, to the nearest millisecond."""
    counted = [times_ms[index] or 0 for index in counted_charts(times_ms)]
    return round(sum(counted) / len(counted)) if counted else None
