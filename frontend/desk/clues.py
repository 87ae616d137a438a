"""Seeing a chart at the desk costs the curator a first solve, so it takes a warning and a POST."""

from collections.abc import Iterable

from django.http import HttpRequest

from charts.models import Chart
from leaderboard.attempts.opening import open_as_interrupted
from summandum_site.accounts.models import Player

AGREED = "desk_shows_clues"


def has_agreed(request: HttpRequest) -> bool:
    """Whether the curator has accepted the warning, which is asked once for each sign-in."""
    return bool(request.session.get(AGREED))


def set_agreed(request: HttpRequest, agreed: bool) -> None:
    request.session[AGREED] = agreed


def note_shown(curator: Player, charts: Iterable[Chart]) -> None:
    open_as_interrupted(player=curator, charts=charts, by_curator=True)
