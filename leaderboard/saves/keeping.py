"""Growing, dropping and bounding a player's saves."""

import json
import zlib
from collections import Counter
from collections.abc import Iterable

from django.db.models import Exists, OuterRef, QuerySet
from django.db.models.functions import Length
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import APIException

from leaderboard.models import Attempt
from leaderboard.saves.models import Save, TimedAction
from summandum_site.accounts.models import Player

# Of one history, as JSON. The largest still fits a call's body.
BYTES_BESIDES, BYTES_A_CELL, MOST_BYTES = 64_000, 1_000, 900_000
MOST_SAVES_A_CHART = 4
MOST_SAVES_A_PLAYER = 200
MOST_PACKED_BYTES_A_PLAYER = 2_000_000
# A player's saves are counted again each time that one of them grows past a multiple of this.
COUNT_EVERY_BYTES = 1000


class Diverged(APIException):
    status_code = 409
    default_code = "diverged"
    default_detail = _("This save is gone, or has other moves. Send yours whole, under a new id.")


class TooLong(APIException):
    status_code = 413
    default_code = "too_long"
    default_detail = _(
        "This chart’s history is too long for the server. Further moves stay in this browser."
    )


def saves_at(attempt: Attempt) -> QuerySet[Save]:
    return Save.objects.filter(player=attempt.player_id, chart=attempt.chart_id)


def grow_save(
    *, attempt: Attempt, key: str, start: int, actions: list[TimedAction], spent_ms: int
) -> None:
    """Put `actions` in the save from index `start`. What it has of them already must be the same.

    The packing is done outside any transaction, so that other writers wait for one statement only.
    """
    stored = saves_at(attempt).filter(key=key)
    while True:
        save = next(iter(stored.all()), None)
        held = save.actions if save else []
        overlap = held[start : start + len(actions)]
        if start > len(held) or overlap != actions[: len(overlap)]:
            raise Diverged
        if start + len(actions) < len(held):
            return
        changes = {
            "spent_ms": max(spent_ms, save.spent_ms if save else 0),
            "saved_at": timezone.now(),
        }
        if save and len(overlap) == len(actions):
            stored.filter(length=save.length).update(**changes)
            return
        packed = _pack(held[:start] + actions, cell_count=len(attempt.chart.solution))
        changes |= {"packed": packed, "length": start + len(actions), "is_dropped": False}
        if save:
            is_written = bool(stored.filter(length=save.length).update(**changes))
        else:
            owner = {"player_id": attempt.player_id, "chart_id": attempt.chart_id, "key": key}
            is_written = Save.objects.get_or_create(**owner, defaults=changes)[1]
        if is_written:
            break
    if not save or len(packed) // COUNT_EVERY_BYTES > len(save.packed) // COUNT_EVERY_BYTES:
        trim_saves(attempt.player_id)


def _pack(actions: list[TimedAction], *, cell_count: int) -> bytes:
    text = json.dumps(actions, separators=(",", ":")).encode()
    if len(text) > min(BYTES_BESIDES + BYTES_A_CELL * cell_count, MOST_BYTES):
        raise TooLong
    return zlib.compress(text)


def prefer_save(*, attempt: Attempt, key: str, others: Iterable[tuple[str, int]]) -> None:
    """Drop the others, each given with the length that was seen. One that has grown since stays."""
    saves = saves_at(attempt)
    # First, so that some save stands even where two devices choose at once.
    if saves.filter(key=key).update(is_dropped=False):
        for other, length in others:
            saves.filter(key=other, length=length).exclude(key=key).update(is_dropped=True)


def trim_saves(player_id: int) -> None:
    """Remove the saves of solved charts and those past the limits: dropped, empty, then oldest."""
    saves = Save.objects.filter(player=player_id)
    solves = Attempt.objects.filter(player=player_id, chart=OuterRef("chart"))
    rows = saves.annotate(
        size=Length("packed"), is_solved=Exists(solves.exclude(finished_at=None))
    ).order_by("-saved_at")
    facts = rows.values_list("pk", "chart", "size", "is_solved", "is_dropped", "length", named=True)
    kept: Counter[int] = Counter()
    room, surplus = MOST_PACKED_BYTES_A_PLAYER, []
    for save in sorted(facts, key=lambda save: (save.is_dropped, not save.length)):
        is_full = kept[save.chart] == MOST_SAVES_A_CHART or kept.total() == MOST_SAVES_A_PLAYER
        if save.is_solved or is_full or save.size > room:
            surplus.append(save.pk)
        else:
            kept[save.chart] += 1
            room -= save.size
    if surplus:
        saves.filter(pk__in=surplus).delete()


def merge_saves(*, guest: Player, account: Player) -> None:
    """Where both had begun a chart, the account has both boards, and the player chooses."""
    twin = account.saves.filter(chart=OuterRef("chart"), key=OuterRef("key"))
    if guest.saves.exclude(Exists(twin)).update(player=account):
        trim_saves(account.pk)
