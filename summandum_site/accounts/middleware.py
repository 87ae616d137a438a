from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token

from summandum_site.accounts.lifecycle import GUEST_LIFETIME
from summandum_site.accounts.players import GUEST_COOKIE, NEW_TOKEN, guest_token
from summandum_site.middleware import Handler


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
        return response

    return middleware
