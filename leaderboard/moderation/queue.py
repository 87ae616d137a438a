"""The one queue: held times, reported times and reported names, longest waiting first."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from heapq import merge
from itertools import islice
from typing import Any

from django.db.models import Min, Q, QuerySet
from django.db.models.expressions import RawSQL

from leaderboard.models import FastestTime
from leaderboard.moderation.acts import acts_for
from leaderboard.moderation.models import Act, Report
from leaderboard.moderation.search import times_by_id
from summandum_site.accounts.models import Player

MOST_COMMENTS = 3
# Not a parameter: PostgreSQL plans a repeated query without its parameters, so it could not use the
# index of held times, and would walk all times in the order of their claims.
_HELD = RawSQL("'held'", [])


@dataclass(frozen=True, slots=True)
class Case:
    """A time or, with no `time`, a name. It has a comment, maybe empty, for each open report."""

    since: datetime
    player: Player
    time: FastestTime | None
    comments: list[str]

    @property
    def quotes(self) -> list[str]:
        return list(dict.fromkeys(filter(None, self.comments)))[:MOST_COMMENTS]

    @property
    def acts(self) -> list[Act]:
        return [
            *([Act.DISMISS] if self.comments else []),
            *(acts_for(self.time) if self.time else [Act.RENAME]),
            *([] if self.player.is_barred else [Act.BAR]),
        ]


def _held() -> QuerySet[FastestTime]:
    # A barred player's times cannot reach a board, so they wait until the bar is lifted.
    return FastestTime.objects.filter(status=_HELD, player__is_barred=False)


def _reported() -> QuerySet[Report, Any]:
    return Report.objects.filter(is_open=True).values("player", "time")


def waiting_count() -> int:
    return _held().count() + _reported().distinct().count()


def waiting_cases(start: int, stop: int) -> list[Case]:
    held = _held().order_by("claimed_at").values_list("claimed_at", "player", "pk")
    reported = _reported().annotate(since=Min("made_at")).order_by("since")
    rows = merge(
        held[:stop],
        reported.values_list("since", "player", "time")[:stop],
        key=lambda row: row[0],
    )
    waiting = list(islice(rows, start, stop))

    players = Player.objects.in_bulk({player for _, player, _ in waiting})
    times = times_by_id([time for _, _, time in waiting if time])
    reports = Report.objects.filter(Q(time=None) | Q(time__in=times), player__in=players)
    comments = defaultdict(list)
    for player, time, comment in (
        reports.filter(is_open=True).order_by("made_at").values_list("player", "time", "comment")
    ):
        comments[player, time].append(comment)
    return [
        Case(since, players[player], times.get(time), comments[player, time])
        for since, player, time in waiting
        # An account may have been deleted between the queries.
        if player in players and (time is None or time in times)
    ]
