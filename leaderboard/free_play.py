from django.http import HttpRequest

from summandum_site.accounts.players import player_key
from summandum_site.rate_limits import client_address, spend


def spend_on_new_chart(request: HttpRequest) -> None:
    """Raises Throttled. By address too, since a new guest costs nothing."""
    spend("new_chart", player_key(request))
    spend("new_chart_by_address", client_address(request))
