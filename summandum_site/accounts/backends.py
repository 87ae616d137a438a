from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from summandum_site.accounts import guessing
from summandum_site.accounts.models import Player


class PlayerBackend(ModelBackend):
    """Checks a name and a password, for the site and the desk. Sessions store its dotted path."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> Player | None:
        """Raises ValidationError after too many wrong passwords."""
        account = Player.objects.signing_in_as(username or "")
        # Counted first, or guesses sent together would all be tried.
        counted = guessing.count_guess(request, account) if request else []
        if found := super().authenticate(request, account.name if account else "", password):
            guessing.take_back(counted)
        return found
