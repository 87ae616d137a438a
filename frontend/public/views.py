from typing import Any

from django.conf import settings
from django.core.signing import BadSignature
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from charts.games import GAMES
from frontend.public.cards import Card
from frontend.public.pictures import paint
from frontend.public.privacy import privacy_facts
from summandum_site.base.addresses import public_url
from summandum_site.base.rate_limits import client_address, spend

# Not private pages: a crawler has to read those to learn their `noindex`, or a link's preview.
NOT_CRAWLED = ["/admin/", "/api/", "/health/", "/offline/", "/*/histogram/", "/*/print/", "/*next="]


def _operator() -> dict[str, Any]:
    contact = settings.SITE_CONTACT
    link = contact if "://" in contact else f"mailto:{contact}"
    return {"name": settings.SITE_NAME, "contact": contact, "contact_url": link}


@require_safe
def about(request: HttpRequest) -> HttpResponse:
    return render(request, "public/about.html", {"games": GAMES, **_operator()})


@require_safe
def privacy(request: HttpRequest) -> HttpResponse:
    return render(request, "public/privacy.html", privacy_facts() | _operator())


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    lines = [
        "User-agent: *",
        *(f"Disallow: {path}" for path in NOT_CRAWLED),
        f"Sitemap: {public_url(request, reverse('sitemap'))}",
    ]
    return HttpResponse("\n".join(lines) + "\n", content_type="text/plain")


@require_safe
def preview(request: HttpRequest, token: str) -> HttpResponse:
    try:
        card = Card.from_token(token)
    except BadSignature:
        raise Http404 from None
    spend("preview_by_address", client_address(request))
    headers = {"Cache-Control": "public, max-age=86400", "X-Robots-Tag": "noindex"}
    return HttpResponse(paint(card, settings.SITE_NAME), content_type="image/png", headers=headers)
