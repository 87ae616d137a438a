"""What the finish dialog shows of how a time compares."""

from typing import Any

from django.contrib.humanize.templatetags.humanize import intcomma
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_safe

from leaderboard.boards.chart_boards import find_released_chart
from leaderboard.boards.histogram import Histogram, Mark, histogram_of
from leaderboard.boards.summary_api import LocalTimeSerializer
from leaderboard.daily import dailies
from leaderboard.daily.days import day_of
from leaderboard.profiles.solves import compare_with_best
from leaderboard.times import format_seconds
from summandum_site.accounts.players import find_player

# In the units of the template's viewBox.
LEFT, WIDTH, BASE, TALLEST, SHORTEST, GAP = 16, 288, 58, 40, 2, 2
# A lone time is a low block, so that a few of them do not look like a crowd.
TALLEST_A_TIME = 18
MOST_TICKS = 4
FEWEST_FOR_A_PERCENTAGE = 20


@require_safe
def histogram(request: HttpRequest, slug: str) -> HttpResponse:
    chart = find_released_chart(slug)
    player, query = find_player(request), LocalTimeSerializer(data=request.GET)
    local_ms = query.validated_data.get("time_ms") if query.is_valid() else None
    spread = histogram_of(chart, player, local_ms)
    context = {"spread": spread, **_compare(spread), **_draw(spread)}
    context["own"] = compare_with_best(player, chart.pk)
    if day_of(chart):
        (daily,) = dailies.of_charts(player, [chart])
        context |= {"daily": daily, "share": dailies.share_line(request, daily)}
    return render(request, "boards/histogram.html", context)


def _compare(spread: Histogram) -> dict[str, Any]:
    others = spread.count - bool(spread.yours and spread.yours.listed)
    if spread.yours:
        description = _("The spread of this chart’s times, with yours marked")
    else:
        description = _("The spread of this chart’s times")
    return {"others": others, "description": description, "caption": _caption(spread.yours, others)}


def _caption(mark: Mark | None, others: int) -> str:
    values = {"count": intcomma(others)}
    if mark is None:
        return ngettext("%(count)s claimed time", "%(count)s claimed times", others) % values
    if not mark.slower:
        text = ngettext("Beside %(count)s other time", "Beside %(count)s other times", others)
    elif others >= FEWEST_FOR_A_PERCENTAGE and (percent := 100 * mark.slower // others):
        values["percent"] = str(percent)
        text = ngettext(
            "Faster than %(percent)s%% of %(count)s other time",
            "Faster than %(percent)s%% of %(count)s other times",
            others,
        )
    elif others == 1:
        text = _("Faster than the one other time")
    else:
        values["slower"] = intcomma(mark.slower)
        text = ngettext(
            "Faster than %(slower)s of %(count)s other time",
            "Faster than %(slower)s of %(count)s other times",
            others,
        )
    return text % values


def _draw(spread: Histogram) -> dict[str, Any]:
    counts, mark = list(spread.bars), spread.yours
    if mark and not mark.listed:
        counts[mark.bar] += 1
    pitch = WIDTH / len(counts)
    scale = min(TALLEST / max(*counts, 1), TALLEST_A_TIME)
    heights = {index: max(count * scale, SHORTEST) for index, count in enumerate(counts) if count}
    return {
        "bar_width": pitch - GAP,
        "bars": [
            {
                "x": LEFT + index * pitch + GAP / 2,
                "y": BASE - height,
                "height": height,
                "is_own": mark and index == mark.bar,
            }
            for index, height in heights.items()
        ],
        "own_x": mark and LEFT + (mark.bar + 0.5) * pitch,
        "own_y": mark and BASE - heights.get(mark.bar, 0),
        "ticks": [(LEFT + index * pitch, label) for index, label in _ticks(spread, counts)],
    }


def _ticks(spread: Histogram, counts: list[int]) -> list[tuple[int, str]]:
    """A few round times, and the start of the open bar if anyone is in it."""
    last = len(counts) - 1
    step_ms = next(
        seconds * 1000
        for seconds in (5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200)
        if seconds * 1000 % spread.bar_ms == 0
        and seconds * 1000 * MOST_TICKS >= last * spread.bar_ms
    )

    def label(index: int) -> str:
        return format_seconds(index * spread.bar_ms)

    indexes = range(0, last + 1, step_ms // spread.bar_ms)
    if not counts[last]:
        return [(index, label(index)) for index in indexes]
    clear = [(index, label(index)) for index in indexes if index <= last * 0.84]
    return [*clear, (last, f"{label(last)}+")]
