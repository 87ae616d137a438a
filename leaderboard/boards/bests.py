"""Keeping the sprint boards, which hold each player's best listed result.

The caller holds the player's lock. The boards are locked after any chart's, in the order of keys.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from datetime import datetime
from itertools import groupby, islice
from operator import attrgetter
from typing import Any, NamedTuple
from uuid import uuid4

from django.db.models import F, QuerySet

from leaderboard.boards.buckets import bucket_start
from leaderboard.boards.models import BestResult, ResultBucket, SprintBoard
from leaderboard.boards.ranking import ORDER
from leaderboard.boards.sprint_boards import Period, board_key
from leaderboard.boards.summary_feeds import SprintFeed
from leaderboard.live.publishing import publish
from leaderboard.models import FastestTime
from summandum_site.accounts.models import Player

BATCH = 5000


class Best(NamedTuple):
    """The fields of a BestResult."""

    board_id: str
    player_id: int
    time_id: int
    time_ms: int
    finished_at: datetime


def _listed_results() -> QuerySet[FastestTime, Any]:
    results = FastestTime.objects.listed().filter(discipline__isnull=False)
    fields = "discipline", "player_id", "id", "time_ms", "finished_at"
    return results.order_by("player_id", *ORDER).values_list(*fields, named=True)


def _bests_among(results: Iterable[Any]) -> Iterator[Best]:
    """The results come a player at a time, fastest first."""
    for _, own in groupby(results, attrgetter("player_id")):
        bests: dict[str, Best] = {}
        for result in own:
            for period in Period:
                key = board_key(result.discipline, period, result.finished_at)
                bests.setdefault(key, Best(key, *result[1:]))
        yield from bests.values()


def _spans(bests: Iterable[Best]) -> Counter[tuple[str, int]]:
    return Counter((best.board_id, bucket_start(best.time_ms)) for best in bests)


def update(player: Player, discipline: str | None = None) -> None:
    """Bring the boards into line with the player's results, in one discipline or in all."""
    results = _listed_results().filter(player=player)
    own = BestResult.objects.filter(player=player)
    if discipline:
        results = results.filter(discipline=discipline)
    due = set(_bests_among(results))
    held = {
        best
        for best in map(Best._make, own.values_list(*Best._fields))
        if discipline in {None, _discipline_of(best.board_id)}
    }
    if due == held:
        return
    added, removed = due - held, held - due
    _touch({best.board_id for best in added | removed})
    own.filter(board__in=[best.board_id for best in removed]).delete()
    BestResult.objects.bulk_create(BestResult(**best._asdict()) for best in added)
    spans = _spans(added)
    spans.subtract(_spans(removed))
    _count(spans)


def redraw_boards_of(player: Player) -> None:
    _touch(set(BestResult.objects.filter(player=player).values_list("board", flat=True)))


def rebuild() -> None:
    keys = set(SprintBoard.objects.values_list("pk", flat=True))
    _touch(keys)
    SprintBoard.objects.update(players=0)
    BestResult.objects.all().delete()
    ResultBucket.objects.all().delete()
    bests, spans = _bests_among(_listed_results().iterator(BATCH)), _spans([])
    while batch := list(islice(bests, BATCH)):
        BestResult.objects.bulk_create(BestResult(**best._asdict()) for best in batch)
        spans.update(_spans(batch))
    _touch({key for key, _ in spans} - keys)
    _count(spans)


def _discipline_of(key: str) -> str:
    return key.partition(" ")[0]


def _touch(keys: Collection[str]) -> None:
    """Lock the boards, which are made if need be, and give them a new revision."""
    SprintBoard.objects.bulk_create(
        (SprintBoard(key=key) for key in sorted(keys)), ignore_conflicts=True
    )
    boards = SprintBoard.objects.filter(pk__in=keys)
    list(boards.select_for_update(no_key=True).order_by("pk").values_list("pk"))
    boards.update(revision=uuid4())
    publish(*{SprintFeed(_discipline_of(key)) for key in keys})


def _count(spans: Counter[tuple[str, int]]) -> None:
    """Add results to the buckets and to the boards' counts, or take them out."""
    empty = (ResultBucket(board_id=key, start_ms=start_ms, times=0) for key, start_ms in spans)
    ResultBucket.objects.bulk_create(empty, ignore_conflicts=True)
    players = Counter[str]()
    for (key, start_ms), change in spans.items():
        ResultBucket.objects.filter(board=key, start_ms=start_ms).update(times=F("times") + change)
        players[key] += change
    for key, change in players.items():
        SprintBoard.objects.filter(pk=key).update(players=F("players") + change)
