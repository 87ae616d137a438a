"""What an event's members and its host may know of it: never a clue, and never an entry."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.db.models import F
from django.utils import timezone

from charts.models import clues_of
from leaderboard.events.models import Entrant, Event, Round
from leaderboard.events.refusals import NotMember
from leaderboard.events.table import read_table
from leaderboard.live.feeds import Message
from leaderboard.rooms.feeds import RoomFeed
from leaderboard.rooms.members import returning_member
from summandum_site.accounts.models import Player


def find_event(code: str) -> Event:
    return Event.objects.current().get(code=code)


def rounds_of(event: Event) -> list[Round]:
    return list(event.rounds.select_related("chart").defer(*clues_of("chart")))


def describe_event(event: Event) -> dict[str, Any]:
    """The event is read before its table, so that its revision is never ahead."""
    rounds = rounds_of(event)
    facts = "code", "revision", "title", "time_zone", "opens_at", "closes_at", "expires_at"
    shape = "kind", "rows", "columns", "grade"
    return {
        **{fact: getattr(event, fact) for fact in facts},
        "hints": event.allows_hints,
        "door_open": event.is_door_open,
        "host_has_looked": event.host_has_looked,
        "charts": [{fact: getattr(each.chart, fact) for fact in shape} for each in rounds],
        "members": read_table(event, rounds),
    }


def event_for(event: Event, player: Player | None) -> dict[str, Any]:
    """The event, and what only this player is told. Raises NotMember or Removed."""
    own: Entrant | None = returning_member(event, player) if player else None
    is_host = event.is_managed_by(player)
    if player is None or not (own or is_host):
        raise NotMember
    everyone = event.everyone() if is_host else event.members.filter(player=player)
    codes = everyone.filter(player__name=None, is_removed=False).values(
        "id", code=F("personal_code")
    )
    removed = everyone.filter(is_removed=True).values("id", name=F("nickname"))
    return describe_event(event) | {
        "you": own and own.pk,
        "is_host": is_host,
        "personal_codes": list(codes) if is_host or player.is_guest else [],
        "removed": list(removed) if is_host else [],
        "now": timezone.now(),
    }


@dataclass(frozen=True)
class EventFeed(RoomFeed):
    kind, model, is_private = Event.kind, Event, True

    def read(self) -> Message:
        return describe_event(find_event(self.key))

    def audience(self) -> Collection[int]:
        hosts = Event.objects.filter(code=self.key).exclude(host=None).values_list("host")
        members = Entrant.objects.filter(event__code=self.key).order_by().values_list("player")
        return {player_id for (player_id,) in hosts.union(members)}

    def changes(self, old: Message, new: Message) -> Message:
        """Of each row, only what has changed. A whole table can be some hundred kilobytes."""
        before = {row["id"]: row for row in old["members"]}
        changed = [
            {"id": row["id"]} | _differences(earlier, row)
            for row in new["members"]
            if (earlier := before.pop(row["id"], {})) != row
        ]
        rest = _differences(old, new)
        rest.pop("members", None)
        return rest | {"changed": changed, "gone": list(before)}


def _differences(old: Message, new: Message) -> Message:
    return {name: value for name, value in new.items() if name not in old or old[name] != value}
