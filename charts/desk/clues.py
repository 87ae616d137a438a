"""Seeing a chart at the desk costs the curator a first solve, so it takes a warning and a POST."""

from collections.abc import Iterable

from django.db import transaction
from django.http import HttpRequest

from charts.models import Chart
from charts.signals import clues_shown
from summandum_site.accounts.models import Player

AGREED = "desk_shows_clues"


def has_agreed(request: HttpRequest) -> bool:
    """Whether the curator has accepted the warning, which is asked once for each sign-in."""
    return bool(request.session.get(AGREED))


def set_agreed(request: HttpRequest, agreed: bool) -> None:
    request.session[AGREED] = agreed


@transaction.atomic
def note_shown(curator: Player, charts: Iterable[Chart]) -> None:
    clues_shown.send(Chart, player=curator, charts=charts, to_curator=True)
