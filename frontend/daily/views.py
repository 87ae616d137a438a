from datetime import date
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from frontend.daily.calendars import first_month, lay_out_month
from game.kinds import KINDS
from leaderboard.boards import ranking
from leaderboard.boards.feeds import BoardFeed
from leaderboard.daily import dailies, days
from summandum_site.accounts.players import find_player

LEADERS_SHOWN = 3


@require_safe
def today(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    todays = dailies.todays(player)
    day = todays[0].day
    context = {
        "cards": [_card(request, daily) for daily in todays],
        "left_ms": days.ms_left_of(day),
        **lay_out_month(player, day.replace(day=1)),
    }
    return render(request, "daily/today.html", context)


def _card(request: HttpRequest, daily: dailies.Daily) -> dict[str, Any]:
    version = daily.chart and BoardFeed(daily.chart.slug).version()
    claim = getattr(daily.attempt, "claim", None)
    week = (daily.day - back * days.ONE_DAY for back in reversed(range(7)))
    return {
        "daily": daily,
        "version": version,
        "week": [(day, day in daily.streak.days) for day in week],
        "leaders": ranking.page_of(daily.chart.pk, 1)[:LEADERS_SHOWN] if daily.chart else [],
        "claim": claim,
        "rank": claim and ranking.rank_of(claim),
        "share": dailies.share_line(request, daily),
    }


@require_safe
def archive(request: HttpRequest, month: date) -> HttpResponse:
    if not first_month() <= month <= days.today():
        raise Http404
    context = lay_out_month(find_player(request), month)
    return render(request, "daily/archive.html", context)


@require_safe
def todays_chart(request: HttpRequest, kind: str) -> HttpResponse:
    """An address that lasts. Until the chart is prepared, it leads to the button that makes it."""
    if kind not in KINDS:
        raise Http404
    chart = days.daily_charts().filter(kind=kind, publish_at=days.start_of(days.today())).first()
    return redirect(chart or "daily")


@require_POST
def play(request: HttpRequest, kind: str) -> HttpResponse:
    """The way in while today's chart is not prepared, since no GET may make it."""
    if kind not in KINDS:
        raise Http404
    return redirect(days.ensure_today(kind))
