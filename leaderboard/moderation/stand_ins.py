"""The name that the boards show between a forced rename and the player's own choice."""

import re
import secrets

from summandum_site.accounts.models import Player
from summandum_site.accounts.names import name_key

STAND_IN = re.compile("Player [0-9]{7}")


def free_stand_in() -> str:
    while True:
        name = f"Player {secrets.randbelow(10**7):07}"
        if not Player.objects.filter(name_key=name_key(name)).exists():
            return name


def may_be_stand_in(name: str | None) -> bool:
    """Spares every other player's pages a query."""
    return bool(STAND_IN.fullmatch(name or ""))
