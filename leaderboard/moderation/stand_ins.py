"""The name that the boards show between a forced rename and the player's own choice."""

import re
import secrets
from contextlib import suppress

from django.core.exceptions import ValidationError

from summandum_site.accounts.models import Player

STAND_IN = re.compile("Player [0-9]{7}")


def free_stand_in() -> str:
    while True:
        with suppress(ValidationError):
            return Player.objects.clean_free_name(f"Player {secrets.randbelow(10**7):07}")


def may_be_stand_in(name: str | None) -> bool:
    """Spares every other player's pages a query."""
    return bool(STAND_IN.fullmatch(name or ""))
