import json
from contextlib import suppress
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from charts.pool.supply import UsedUp
from frontend.new_charts.picker import USED_UP, like, picker, read_choice, unseen_chart
from frontend.rooms.invitation import invite, not_found
from leaderboard.free_play.api import ChoiceSerializer
from leaderboard.races import racing
from leaderboard.races.models import Race, Seat
from leaderboard.races.state import room_for
from summandum_site.accounts.models import Player
from summandum_site.accounts.players import ensure_player, find_player, spend_as_player

RECENT_RACES = 10


@require_http_methods(["GET", "HEAD", "POST"])
def races(request: HttpRequest) -> HttpResponse:
    asked, errors = read_choice(request.POST), None
    if request.method == "POST":
        choice = ChoiceSerializer(data=asked)
        if choice.is_valid():
            spend_as_player("new_chart", request)
            host = ensure_player(request)
            with suppress(UsedUp):
                return redirect(racing.host_race(player=host, **choice.validated_data))
        errors = choice.errors or USED_UP

    player = find_player(request)
    own = Race.objects.current().with_chart().filter(seats__player=player, seats__is_removed=False)
    recent = list(own.order_by("-pk")[:RECENT_RACES]) if player else []
    chosen = asked if errors else like(recent[0].chart if recent else None)
    context = {
        "picker": picker(unseen_chart, chosen),
        "recent": recent,
        "refusals": errors,
    }
    return render(request, "races/races.html", context, status=400 if errors else 200)


@require_safe
def room(request: HttpRequest, code: str) -> HttpResponse:
    """The lobby, then the standings, then the results."""
    try:
        context = _room_context(code, find_player(request))
    except Race.DoesNotExist:
        return not_found(request, "race", code)
    return render(request, "races/room.html", context | invite(request, context["race"]))


@require_safe
def play(request: HttpRequest, code: str) -> HttpResponse:
    """The countdown and the chart. Like a chart's page, it holds no clues."""
    player = find_player(request)
    started = Race.objects.current().filter(code=code, starts_at__isnull=False)
    seat = Seat.objects.filter(race__in=started, player=player).first() if player else None
    if seat is None or not seat.is_racing:
        return redirect("race", code)
    context = _room_context(code, player)
    context |= {
        "open_path": f"races/{code}/attempt/",
        "subtitle": " · ".join([_("Race"), context["race"].chart.get_grade_display()]),
    }
    return render(request, "races/play.html", context)


def _room_context(code: str, player: Player | None) -> dict[str, Any]:
    return {
        "race": Race.objects.current().with_chart().get(code=code),
        "room": json.dumps(room_for(code, player), cls=DjangoJSONEncoder),
    }
