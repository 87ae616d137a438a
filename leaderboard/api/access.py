"""Who may call, and how often."""

from typing import cast
from uuid import UUID

from django.contrib.auth import get_user
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.functional import SimpleLazyObject
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from leaderboard.refusals import OtherPlayer, SignedOut
from summandum_site.accounts.models import Player
from summandum_site.accounts.players import identify, player_key
from summandum_site.base.rate_limits import spend


class SessionOrGuestAuthentication(SessionAuthentication):
    """DRF checks CSRF only for accounts, but guests write too."""

    def authenticate(self, request: Request) -> tuple[Player | AnonymousUser, None]:
        request.user = user = cast(Player, SimpleLazyObject(lambda: get_user(request)))
        _check_page_owner(request)
        if request.method not in SAFE_METHODS:
            try:
                self.enforce_csrf(request)
            except PermissionDenied as error:
                raise PermissionDenied(str(error.detail), "csrf_failed") from None
        return user, None


def _check_page_owner(request: HttpRequest) -> None:
    """A page names its player in X-Player, so that it never acts for whoever came after them."""
    owner = request.headers.get("X-Player")
    if not owner:
        return
    caller = identify(request)
    if owner == caller["key"] or owner in caller["adopted"]:
        return
    if caller["name"] or not _is_account(owner):
        raise OtherPlayer
    # Signing in again needs this cookie, which may have gone with the session's.
    get_token(request)
    raise SignedOut


def _is_account(key: str) -> bool:
    try:
        return Player.objects.filter(key=UUID(key), name__isnull=False).exists()
    except ValueError:
        return False


class WriteThrottle(BaseThrottle):
    """Counts a player's writes against the view's `rate_limit`, or else against "write"."""

    def allow_request(self, request: Request, view: object) -> bool:
        if request.method not in SAFE_METHODS:
            spend(getattr(view, "rate_limit", "write"), player_key(request))
        return True
