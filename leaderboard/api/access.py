"""Who may call, and how often."""

from django.contrib.auth.models import AnonymousUser
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from summandum_site.accounts.models import Player
from summandum_site.accounts.players import player_key
from summandum_site.rate_limits import spend


class SessionOrGuestAuthentication(SessionAuthentication):
    """DRF checks CSRF only for accounts, but guests write too."""

    def authenticate(self, request: Request) -> tuple[Player | AnonymousUser, None]:
        if request.method not in SAFE_METHODS:
            try:
                self.enforce_csrf(request)
            except PermissionDenied as error:
                raise PermissionDenied(str(error.detail), "csrf_failed") from None
        return request._request.user, None


class WriteThrottle(BaseThrottle):
    """Counts a player's writes against the view's `rate_limit`, or else against "write"."""

    def allow_request(self, request: Request, view: object) -> bool:
        if request.method not in SAFE_METHODS:
            spend(getattr(view, "rate_limit", "write"), player_key(request))
        return True
