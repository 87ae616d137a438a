from django.conf import settings
from django.contrib.auth import logout
from django.core.exceptions import ObjectDoesNotExist
from django.db import DatabaseError, IntegrityError
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext as _

from summandum_site.accounts.guessing import KNOWN_COOKIE, NEW_KNOWN_COOKIE
from summandum_site.accounts.lifecycle import GUEST_LIFETIME
from summandum_site.accounts.players import (
    GUEST_COOKIE,
    NEW_TOKEN,
    PLAYER_COOKIE,
    guest_token,
    has_just_gone,
    identify,
)
from summandum_site.base.errors import error_response
from summandum_site.base.middleware import Handler


def set_cookies(get_response: Handler) -> Handler:
    """A page sets the CSRF cookie, gives the guest's another year, and names its player."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        is_page = response.get("Content-Type", "").startswith("text/html")
        if is_page:
            get_token(request)
        # A browser with no cookies at all may be another site's form, posting here without them.
        is_cross_site_write = request.method == "POST" and not request.COOKIES
        if (is_page or NEW_TOKEN in request.META) and not is_cross_site_write:
            _set_cookie(response, GUEST_COOKIE, guest_token(request))
        if NEW_KNOWN_COOKIE in request.META:
            _set_cookie(response, KNOWN_COOKIE, request.META[NEW_KNOWN_COOKIE])
        knows_player = request.session.accessed and response.status_code < 500
        # A call that finds the sign-in lapsed changes nothing: its player is still at the page.
        if knows_player and (is_page or request.user.is_authenticated) and not is_cross_site_write:
            _name_player(request, response)
            # A choice made on another device. In a cookie, it costs later requests no query.
            language = getattr(request.user, "language", "")
            if language and language != request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME):
                remember_language(response, language)
        return response

    return middleware


def _name_player(request: HttpRequest, response: HttpResponse) -> None:
    """Tell every open page who plays here now: their key, then those of the guests they were.

    Scripts read it, with or without a network. The server never trusts it.
    """
    identity = identify(request)
    keys = ".".join([identity["key"], *identity["adopted"]])
    if request.COOKIES.get(PLAYER_COOKIE) != keys:
        _set_cookie(response, PLAYER_COOKIE, keys, httponly=False)


def remember_language(response: HttpResponse, language: str) -> None:
    _set_cookie(response, settings.LANGUAGE_COOKIE_NAME, language)


def _set_cookie(response: HttpResponse, name: str, value: str, *, httponly: bool = True) -> None:
    response.set_cookie(
        name,
        value,
        max_age=GUEST_LIFETIME,
        httponly=httponly,
        samesite="Lax",
        secure=settings.SESSION_COOKIE_SECURE,
    )


class AnswerGonePlayers(MiddlewareMixin):
    """A write fails if, while it runs, its guest joins an account or its account is deleted."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        # A bare DatabaseError is how Django reports a save that found no row.
        is_gone_row = isinstance(error, IntegrityError | ObjectDoesNotExist)
        if not (is_gone_row or type(error) is DatabaseError) or not has_just_gone(request):
            return None
        detail = _("This guest has just joined an account. Try again, as that account.")
        if request.user.is_authenticated:
            logout(request)
            detail = _("This account has just been deleted.")
        return error_response(request, 409, "player_gone", detail)
