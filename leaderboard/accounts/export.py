"""All that the server keeps about a player, as one JSON object, written a part at a time."""

from collections.abc import Iterator
from typing import Any

from allauth.account.models import EmailAddress
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F

from leaderboard.events.models import Entrant
from leaderboard.learning.progress import studies_of
from leaderboard.models import Attempt
from leaderboard.moderation.notices import decisions_about
from leaderboard.own.bringing import charts_of
from leaderboard.races.models import Seat
from leaderboard.races.state import describe_room
from leaderboard.verdict import Flag
from summandum_site.accounts.models import Player

# Only so many logs of moves are unpacked at once, since other requests wait meanwhile.
BATCH = 4

_to_json = DjangoJSONEncoder(ensure_ascii=False).encode


def export_json(player: Player) -> Iterator[str]:
    """No cursor stays open between two parts, which may be read in different threads."""
    addresses = EmailAddress.objects.filter(user=player).values_list("email", flat=True)
    seats = Seat.with_removed.filter(player=player).select_related("race__chart")
    facts = {
        "name": player.name,
        "emails": sorted({player.email, *addresses} - {""}),
        "language": player.language,
        "joined_at": player.joined_at,
        "last_visit": player.last_visit,
        "private_profile": player.is_private,
        "barred": player.is_barred,
        "daily_solves": list(player.solved_days.order_by("day", "kind").values("day", "kind")),
        "races": [_describe(seat) for seat in seats],
        "events_joined": _entries(player),
        "events_hosted": _hosted(player),
        "sprints": _sprints(player),
        "studies": studies_of(player),
        "own_charts": list(charts_of(player).values("slug", "kind", "text")),
        "reports_made": _reports(player),
        "curators_decisions": _decisions(player),
    }
    yield _to_json(facts).removesuffix("}") + ', "attempts": ['
    yield from _lines(_attempts(player))
    yield '\n], "saves": ['
    yield from _lines(_saves(player))
    yield "\n]}\n"


def _lines(rows: Iterator[dict[str, Any]]) -> Iterator[str]:
    return ((",\n" if index else "\n") + _to_json(row) for index, row in enumerate(rows))


def _saves(player: Player) -> Iterator[dict[str, Any]]:
    """They are small until unpacked, which is done one at a time."""
    for save in list(player.saves.annotate(slug=F("chart__slug")).order_by("saved_at")):
        facts = ("slug", "saved_at", "spent_ms", "is_dropped", "actions")
        yield {fact: getattr(save, fact) for fact in facts}


def _attempts(player: Player) -> Iterator[dict[str, Any]]:
    ids = list(player.attempts.order_by("opened_at", "pk").values_list("pk", flat=True))
    attempts = Attempt.objects.order_by("opened_at", "pk").values(
        "opened_at",
        "finished_at",
        "time_ms",
        "local_time_ms",
        "late",
        "moves",
        *(flag.value for flag in Flag),
        slug=F("chart__slug"),
        claimed_at=F("claim__claimed_at"),
        claim_status=F("claim__status"),
    )
    for start in range(0, len(ids), BATCH):
        yield from map(dict, attempts.filter(pk__in=ids[start : start + BATCH]))


def _describe(seat: Seat) -> dict[str, Any]:
    room = describe_room(seat.race, list(seat.race.everyone().select_related("player")))
    own: dict[str, Any] = next(shown for shown in room["seats"] if shown["id"] == seat.pk)
    facts = "code", "kind", "size", "grade", "starts_at"
    return {fact: room[fact] for fact in facts} | own | {"removed": seat.is_removed}


def _entries(player: Player) -> list[Any]:
    """Their play is among the attempts, under the slugs of `charts`."""
    return [
        {
            "code": entry.event.code,
            "title": entry.event.title,
            "nickname": entry.nickname,
            "removed": entry.is_removed,
            "charts": list(entry.event.rounds.values_list("chart__slug", flat=True)),
        }
        for entry in Entrant.with_removed.filter(player=player).select_related("event")
    ]


def _hosted(player: Player) -> list[Any]:
    facts = "code", "title", "time_zone", "opens_at", "closes_at", "allows_hints", "host_has_looked"
    return list(player.hosted_events.order_by("pk").values(*facts))


def _sprints(player: Player) -> list[Any]:
    facts = "started_at", "ended_at", "times_ms", "result_ms"
    sprints = player.sprints.order_by("started_at")
    return list(sprints.values(*facts, discipline=F("discipline_key")))


def _reports(player: Player) -> list[Any]:
    about = {"slug": F("time__chart__slug"), "time_ms": F("time__time_ms")}
    reports = player.reports_made.order_by("pk")
    return list(reports.values("made_at", "name", "comment", "is_open", **about))


def _decisions(player: Player) -> list[Any]:
    about = {"slug": F("time__chart__slug"), "name": F("removed_name__name")}
    return list(decisions_about(player).values("made_at", "act", "reason", **about))
