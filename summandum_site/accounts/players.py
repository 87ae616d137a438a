"""Who is asking. A guest is a random cookie until its first write makes it a row."""

import secrets
from hashlib import sha256
from typing import TypedDict, cast
from uuid import UUID

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.http import Http404, HttpRequest
from django.utils.functional import SimpleLazyObject

from summandum_site.accounts.models import Player
from summandum_site.base.rate_limits import client_address, spend

GUEST_COOKIE = "guest"
PLAYER_COOKIE = "player"
NEW_TOKEN = "summandum.new_guest_token"  # noqa: S105
FOUND_GUEST = "summandum.found_guest"
ADOPTED_GUESTS = "adopted_guests"


class Identity(TypedDict):
    key: str
    name: str | None
    adopted: list[str]


def guest_key(token: str) -> UUID:
    """Pages show the key, so it must not give the cookie away."""
    return UUID(bytes=sha256(token.encode()).digest()[:16])


def guest_token(request: HttpRequest) -> str:
    token: str | None = request.META.get(NEW_TOKEN) or request.COOKIES.get(GUEST_COOKIE)
    return token if token and token.isascii() and token.isalnum() else _issue_token(request)


def _issue_token(request: HttpRequest) -> str:
    token = request.META[NEW_TOKEN] = secrets.token_hex(24)
    return token


def player_key(request: HttpRequest) -> UUID:
    return request.user.key if request.user.is_authenticated else guest_key(guest_token(request))


def find_player(request: HttpRequest) -> Player | None:
    """The account, else the guest, else None for a visitor who has done nothing yet."""
    if request.user.is_authenticated:
        return request.user
    if guest := Player.objects.filter(key=guest_key(guest_token(request)), name=None).first():
        request.META[FOUND_GUEST] = guest.pk
    return guest


def require_player(request: HttpRequest, refusal: type[Exception] = Http404) -> Player:
    """As `find_player`, for what a visitor who has done nothing yet cannot have."""
    if player := find_player(request):
        return player
    raise refusal


def ensure_player(request: HttpRequest) -> Player:
    """As `find_player`, but makes the guest if need be. For writes only."""
    if player := find_player(request):
        return player
    spend("new_guest", client_address(request))
    defaults = {"password": UNUSABLE_PASSWORD_PREFIX}
    return Player.objects.get_or_create(key=player_key(request), defaults=defaults)[0]


def account_of(request: HttpRequest) -> Player:
    """For views that only accounts reach."""
    return cast(Player, request.user)


def spend_as_player(limit: str, request: HttpRequest) -> None:
    """Raises Throttled. By address too, since a new guest costs nothing."""
    spend(limit, player_key(request))
    spend(f"{limit}_by_address", client_address(request))


def identify(request: HttpRequest) -> Identity:
    key = str(player_key(request))
    if request.user.is_authenticated:
        adopted = request.session.get(ADOPTED_GUESTS, [])
        return Identity(key=key, name=request.user.name, adopted=adopted)
    return Identity(key=key, name=None, adopted=[])


def has_lapsed(request: HttpRequest) -> bool:
    """Whether the browser's last page was an account's, and nobody signed out of it."""
    last = request.COOKIES.get(PLAYER_COOKIE)
    if not last or GUEST_COOKIE not in request.COOKIES or request.user.is_authenticated:
        return False
    return last != str(player_key(request))


def template_context(request: HttpRequest) -> dict[str, object]:
    return {
        "me": SimpleLazyObject(lambda: identify(request)),
        "has_lapsed": lambda: has_lapsed(request),
    }


def retire_guest(request: HttpRequest) -> None:
    """Note that the guest has joined the account, and give the browser a new one."""
    key = guest_key(guest_token(request))
    request.session[ADOPTED_GUESTS] = [*request.session.get(ADOPTED_GUESTS, []), str(key)]
    _issue_token(request)


def has_just_gone(request: HttpRequest) -> bool:
    """Whether another request has deleted the player since this one found them."""
    pk = request.user.pk or request.META.get(FOUND_GUEST)
    return pk is not None and not Player.objects.filter(pk=pk).exists()
