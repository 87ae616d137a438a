import json
from importlib import import_module

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from charts.games import GAMES
from charts.models import KIND_CHOICES
from game.kinds import KINDS


@require_safe
def how_to_play(request: HttpRequest, kind: str) -> HttpResponse:
    if kind not in KINDS:
        raise Http404
    own = import_module(f"frontend.games.{kind}.help")
    context = {
        "kind": kind,
        "game": GAMES[kind].title,
        "games": KIND_CHOICES,
        "example": json.dumps(own.EXAMPLE.show()),
        **own.CONTEXT,
    }
    return render(request, f"{kind}/help.html", context)
