import json

from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from rest_framework.exceptions import APIException

from frontend.rooms.invitation import invite, not_found
from leaderboard.attempts.opening import attempt_at, milliseconds_between
from leaderboard.events import membership, playing
from leaderboard.events.models import Event, Round, Stage
from leaderboard.events.refusals import NotMember
from leaderboard.events.state import event_for, find_event, rounds_of
from leaderboard.rooms.refusals import Removed
from summandum_site.accounts.players import find_player

LISTED_EVENTS = 100


@require_safe
def events(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    own = membership.events_of(player).order_by("-closes_at")[:LISTED_EVENTS] if player else []
    return render(request, "events/events.html", {"events": own, "player": player})


@require_safe
def event(request: HttpRequest, code: str) -> HttpResponse:
    """The charts and the table, or for anyone else the door."""
    try:
        event = find_event(code)
        state = event_for(event, find_player(request))
    except Event.DoesNotExist:
        return not_found(request, "event", code)
    except (NotMember, Removed) as refusal:
        context = {"event": event, "is_removed": isinstance(refusal, Removed)}
        return render(request, "events/door.html", context)
    page = {
        "event": event,
        "rounds": rounds_of(event),
        "state": json.dumps(state, cls=DjangoJSONEncoder, separators=(",", ":")),
        "is_host": state["is_host"],
    }
    return render(request, "events/event.html", page | invite(request, event))


@require_safe
def play(request: HttpRequest, code: str, number: int) -> HttpResponse:
    """Like any chart's page, it holds no clues. After the closing, a solve leads to its review."""
    player = find_player(request)
    try:
        found = playing.round_to_open(code, number, player)
    except (Round.DoesNotExist, APIException):
        return redirect("event", code)
    own = attempt_at(found.chart, player) if found.event.stage == Stage.CLOSED else None
    if own and own.is_solved:
        return redirect("solve-review", found.chart.slug)
    context = {
        "event": found.event,
        "chart": found.chart,
        "title": _("Chart %(number)s") % {"number": number},
        "subtitle": found.event.title,
        "open_path": f"events/{code}/charts/{number}/attempt/",
        "closes_in_ms": milliseconds_between(timezone.now(), found.event.closes_at),
    }
    return render(request, "events/play.html", context)
