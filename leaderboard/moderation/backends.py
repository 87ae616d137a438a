from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from leaderboard.moderation.models import RemovedName
from summandum_site.accounts.models import Player
from summandum_site.accounts.names import name_key


class RemovedNameBackend(ModelBackend):
    """A player whose name a curator removed knows no other to sign in with."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> Player | None:
        removed = RemovedName.objects.filter(key=name_key(username or ""))
        stand_in = removed.values_list("still_used_by__name", flat=True).first()
        return super().authenticate(request, stand_in or username, password, **kwargs)
