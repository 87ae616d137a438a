"""A chart's listed times as bars of one round width, from zero."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import accumulate

from charts.models import Chart
from leaderboard.boards import ranking
from leaderboard.boards.buckets import LAST_BUCKET_MS, SECOND, grain_at
from leaderboard.boards.models import TimeBucket
from leaderboard.models import Attempt, TimeStatus
from summandum_site.accounts.models import Player

BARS = 24
WIDTHS = [s * SECOND for s in (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900)]


@dataclass(frozen=True, slots=True)
class Mark:
    time_ms: int
    bar: int
    listed: bool
    slower: int


@dataclass(frozen=True, slots=True)
class Histogram:
    """The last bar is open: it holds every time from its start on."""

    count: int
    bar_ms: int
    bars: list[int]
    yours: Mark | None


def histogram_of(chart: Chart, player: Player | None, local_ms: int | None = None) -> Histogram:
    """`local_ms` is marked where the server holds no time of the player's."""
    filled = TimeBucket.objects.filter(chart=chart, times__gt=0)
    buckets = list(filled.values_list("start_ms", "times"))
    own_ms, is_listed = _own_time(chart, player) or (local_ms, False)
    in_view = buckets if own_ms is None or is_listed else [*buckets, (own_ms, 1)]
    bar_ms, last = _choose_scale(sorted(in_view))
    bars = [0] * (last + 1)
    for start_ms, times in buckets:
        bars[min(start_ms // bar_ms, last)] += times
    mark = None
    if own_ms is not None:
        slower = _count_slower(chart, buckets, own_ms)
        mark = Mark(own_ms, min(own_ms // bar_ms, last), is_listed, slower)
    return Histogram(sum(bars), bar_ms, bars, mark)


def _own_time(chart: Chart, player: Player | None) -> tuple[int, bool] | None:
    own = Attempt.objects.filter(chart=chart, player=player).values_list("time_ms", "claim__status")
    # For `first`, PostgreSQL may walk all attempts in the order of their ids.
    time_ms, status = next(iter(own if player else ()), (None, None))
    return None if time_ms is None else (time_ms, status == TimeStatus.LISTED)


def _choose_scale(buckets: list[tuple[int, int]]) -> tuple[int, int]:
    """The bars' width and the last one's index. Stragglers share it, so as to squash nobody."""
    if not buckets:
        return SECOND, BARS
    running = list(accumulate(times for _, times in buckets))

    def start_at(share: float) -> int:
        return buckets[bisect_left(running, share * running[-1])][0]

    # Just past the half, so that of two times the slower one sets the scale.
    reach = min(start_at(0.98), 4 * start_at(0.501), LAST_BUCKET_MS - 1)
    for width in WIDTHS:
        # A quarter to spare, so that the slowest of a few times does not sit on the edge.
        last = min(max(reach * 5 // 4 // width + 1, 10), BARS)
        if reach < last * width and width % grain_at(last * width - 1) == 0:
            break
    return width, last


def _count_slower(chart: Chart, buckets: list[tuple[int, int]], time_ms: int) -> int:
    """Whole buckets are summed, so only the times in the player's own are counted one by one."""
    later = [(start_ms, times) for start_ms, times in buckets if start_ms > time_ms]
    nearby = ranking.ranked(chart.pk).filter(time_ms__gt=time_ms)
    if later:
        nearby = nearby.filter(time_ms__lt=min(later)[0])
    return nearby.count() + sum(times for _, times in later)
