from typing import Any

from django import template
from django.http import HttpRequest

from charts.games import GAMES
from summandum_site.accounts.players import find_player

register = template.Library()


@register.inclusion_tag("learn/offer.html")
def offer_first_charts(request: HttpRequest) -> dict[str, Any]:
    """For a page that starts clocks. It shows only to someone who has played nothing."""
    player = find_player(request)
    has_played = player and (player.attempts.exists() or player.studies.exists())
    return {"games": {} if has_played else GAMES, "way_back": request.path}
