"""What anyone with a room's link may know of it: never a clue, and never an entry."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from django.utils import timezone

from leaderboard.attempts.opening import milliseconds_between
from leaderboard.live.feeds import Message
from leaderboard.models import Attempt
from leaderboard.races.models import MOST_PLAYERS, Race, Seat, host_among
from leaderboard.rooms.feeds import RoomFeed
from summandum_site.accounts.models import Player


def count_present(seats: Sequence[Seat]) -> int:
    return sum(not seat.is_away for seat in seats)


def is_full(seats: Sequence[Seat]) -> bool:
    """A newcomer may take the seat of a player who is away."""
    return count_present(seats) >= MOST_PLAYERS


def count_awaited(race: Race, seats: Sequence[Seat]) -> int | None:
    """In the lobby of a rematch, how many players of the race before have yet to come."""
    if race.starts_at or not hasattr(race, "rematch_of"):
        return None
    earlier = race.rematch_of.seats.filter(is_away=False, player__isnull=False)
    return earlier.exclude(player__in=[seat.player_id for seat in seats]).count()


def read_room(code: str) -> tuple[Race, list[Seat]]:
    # The room is read first, so that its revision is never ahead of its seats.
    races = Race.objects.current().select_related("chart", "rematch", "rematch_of")
    race = races.defer("chart__text").get(code=code)
    return race, list(race.seats.select_related("player"))


def places_of(seats: Sequence[Seat]) -> dict[int, int]:
    """By the arrival of the finish at the server. The keys are the seats' ids."""
    arrivals = sorted((seat.finished_at, seat.pk) for seat in seats if seat.finished_at)
    return {pk: place for place, (_, pk) in enumerate(arrivals, 1)}


def describe_room(race: Race, seats: Sequence[Seat]) -> dict[str, Any]:
    chart, places, host = race.chart, places_of(seats), host_among(seats)
    cell_count = len(chart.solution)

    def describe_seat(seat: Seat) -> dict[str, Any]:
        start, end = race.starts_at, seat.finished_at
        return {
            "id": seat.pk,
            "name": str(seat),
            "guest": seat.player.is_guest if seat.player else bool(seat.alias),
            "nicknamed": bool(seat.nickname),
            "deleted": seat.player is None and not seat.alias,
            "filled": cell_count if end else seat.filled,
            "place": places.get(seat.pk),
            "time_ms": milliseconds_between(start, end) if start and end else None,
            "away": seat.is_away,
            "returned": seat.has_returned,
            "gave_up": seat.gave_up,
            "timed_out": seat.timed_out,
        }

    return {
        "code": race.code,
        "revision": race.revision,
        "kind": chart.kind,
        "size": chart.size,
        "rows": chart.rows,
        "columns": chart.columns,
        "grade": chart.grade,
        "cell_count": cell_count,
        "starts_at": race.starts_at,
        "over": race.is_over,
        "chart": chart.slug if race.is_over else None,
        "rematch": race.rematch.code if race.rematch else None,
        "rematch_stage": race.rematch.stage if race.rematch else None,
        "host": host.pk if host else None,
        "full": is_full(seats),
        "awaited": count_awaited(race, seats),
        "seats": [describe_seat(seat) for seat in seats],
    }


def room_for(code: str, player: Player | None) -> dict[str, Any]:
    """The room, and the little that only this player is told."""
    race, seats = read_room(code)
    own = next((seat for seat in seats if player and seat.player == player), None)
    claimable = None
    if own and own.finished_at:
        accepted = Attempt.objects.filter(player=player, chart=race.chart, time_ms__isnull=False)
        claimable = accepted.filter(claim=None).values_list("pk", flat=True).first()
    removed = bool(player and not own and race.everyone().filter(player=player).exists())
    personal = {"you": own and own.pk, "removed": removed, "claimable": claimable}
    return describe_room(race, seats) | personal | {"now": timezone.now()}


@dataclass(frozen=True)
class RaceFeed(RoomFeed):
    kind, model = Race.kind, Race

    def read(self) -> Message:
        return describe_room(*read_room(self.key))
