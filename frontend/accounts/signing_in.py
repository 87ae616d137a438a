from typing import Any

from django.http import HttpRequest

from leaderboard.accounts.merging import merge_guest
from summandum_site.accounts.guessing import trust_browser
from summandum_site.accounts.models import Player
from summandum_site.accounts.players import guest_key, guest_token, retire_guest


def welcome(request: HttpRequest, user: Player, **kwargs: Any) -> None:
    """On signing in, the guest's play joins the account, and the browser gets a new guest."""
    merge_guest(guest_key=guest_key(guest_token(request)), account=user)
    retire_guest(request)
    trust_browser(request, user)
