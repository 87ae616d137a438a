from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token

from summandum_site.accounts.lifecycle import GUEST_LIFETIME
from summandum_site.accounts.players import GUEST_COOKIE, NEW_TOKEN, guest_token, identify
from summandum_site.middleware import Handler

PLAYER_COOKIE = "player"


def remember_guests(get_response: Handler) -> Handler:
    """Every page sets the CSRF cookie, and gives the guest's cookie another year."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        is_page = response.get("Content-Type", "").startswith("text/html")
        if is_page:
            get_token(request)
        # A browser with no cookies at all may be another site's form, posting here without them.
        is_cross_site_write = request.method == "POST" and not request.COOKIES
        if (is_page or NEW_TOKEN in request.META) and not is_cross_site_write:
            response.set_cookie(
                GUEST_COOKIE,
                guest_token(request),
                max_age=GUEST_LIFETIME,
                httponly=True,
                samesite="Lax",
                secure=settings.SESSION_COOKIE_SECURE,
            )
        knows_player = request.session.accessed and response.status_code < 500
        # A call that finds the sign-in lapsed changes nothing: its player is still at the page.
        if knows_player and (is_page or request.user.is_authenticated) and not is_cross_site_write:
            _name_player(request, response)
        return response

    return middleware


def _name_player(request: HttpRequest, response: HttpResponse) -> None:
    """Tell every open page who plays here now: their key, then those of the guests they were.

    Scripts read it, with or without a network. The server never trusts it.
    """
    identity = identify(request)
    keys = ".".join([identity["key"], *identity["adopted"]])
    if request.COOKIES.get(PLAYER_COOKIE) != keys:
        response.set_cookie(
            PLAYER_COOKIE,
            keys,
            max_age=GUEST_LIFETIME,
            samesite="Lax",
            secure=settings.SESSION_COOKIE_SECURE,
        )
