"""Limits on wrong passwords. Each counts who is guessing, so no stranger can lock the owner out."""

from django.core.exceptions import ValidationError
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _
from rest_framework.exceptions import Throttled

from summandum_site.accounts.models import Player
from summandum_site.accounts.players import player_key
from summandum_site.base.languages import paragraph
from summandum_site.base.rate_limits import client_address, refund, say_wait, spend

# Holds a mark for each of the last few accounts that signed in with this browser.
KNOWN_COOKIE = "known"
NEW_KNOWN_COOKIE = "summandum.new_known_cookie"
MOST_KNOWN = 8

Counted = list[tuple[str, str]]


def count_guess(request: HttpRequest, account: Player | None) -> Counted:
    """Count a password as wrong until it is taken back. Raises ValidationError past a limit."""
    address = client_address(request)
    if account is None:
        return _spend_all([("guess_by_address", address)])
    mark = _mark(account)
    browser = ("guess_by_browser", f"{mark}:{player_key(request)}")
    if mark in _marks(request):
        return _spend_all([browser, ("guess_by_place", f"{mark}:known")])
    place = f"{mark}:{address}"
    counted = _spend_all([browser, ("guess_by_place", place), ("guess_by_address", address)])
    try:
        spend("guess_by_anyone", mark)
    except Throttled:  # Guessed at from many places. Each gets fewer tries, but never none.
        counted += _spend_all([("guess_under_attack", place)])
    return [*counted, ("guess_by_anyone", mark)]


def take_back(counted: Counted) -> None:
    for limit, who in counted:
        refund(limit, who)


def trust_browser(request: HttpRequest, account: Player) -> None:
    """From now on, what others guess at this account does not count against this browser."""
    mark = _mark(account)
    marks = [*(other for other in _marks(request) if other != mark), mark]
    request.META[NEW_KNOWN_COOKIE] = ".".join(marks[-MOST_KNOWN:])


def _mark(account: Player) -> str:
    """Changes with the password, so that a reset starts every count afresh."""
    return salted_hmac(KNOWN_COOKIE, f"{account.key}{account.password}").hexdigest()[:32]


def _marks(request: HttpRequest) -> list[str]:
    marks = request.COOKIES.get(KNOWN_COOKIE, "").split(".")
    return [mark for mark in marks if mark.isascii() and mark.isalnum()]


def _spend_all(limits: Counted) -> Counted:
    try:
        for limit, who in limits:
            spend(limit, who)
    except Throttled as refusal:
        message = paragraph(_("Too many wrong passwords."), say_wait(refusal))
        raise ValidationError(message, code="throttled") from None
    return limits
