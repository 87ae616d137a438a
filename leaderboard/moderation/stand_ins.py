"""The name that the boards show between a forced rename and the player's own choice."""

import secrets

from summandum_site.accounts.models import Player
from summandum_site.accounts.names import name_key

PREFIX = "Player "


def free_stand_in() -> str:
    while True:
        name = f"{PREFIX}{secrets.randbelow(10**7):07}"
        if not Player.objects.filter(name_key=name_key(name)).exists():
            return name


def may_be_stand_in(name: str | None) -> bool:
    """Spares every other player's pages a query."""
    return name is not None and name.startswith(PREFIX)
