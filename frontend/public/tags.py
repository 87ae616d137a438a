from html import unescape
from typing import Any

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.template import Context
from django.utils.html import format_html, format_html_join
from django.utils.http import urlencode
from django.utils.safestring import SafeString

from frontend.public.listings import listing_of
from summandum_site.base.addresses import public_url

NOT_INDEXED = SafeString('<meta name="robots" content="noindex">')

register = template.Library()


@register.simple_tag
def site_name() -> str:
    return settings.SITE_NAME


@register.simple_tag
def site_links() -> list[tuple[str, str]]:
    return settings.SITE_LINKS


@register.simple_block_tag
def plain_text(content: str) -> str:
    return " ".join(unescape(content).split())


@register.simple_tag(takes_context=True)
def listing(context: Context) -> SafeString:
    """The page's description, canonical address and preview. navigate.js swaps them with it."""
    request = context.get("request")
    # A page that is kept for offline stands in for other addresses.
    if request is None or request.resolver_match is None or "kept" in request.GET:
        return NOT_INDEXED
    page: dict[Any, Any] = context.flatten()
    listed = listing_of(request.resolver_match.view_name, page)
    description = str(listed.description) % {
        "title": page["page_title"],
        "site": settings.SITE_NAME,
    }
    head = format_html(
        '<meta name="description" content="{}"><link rel="canonical" href="{}">',
        description,
        _canonical(request, getattr(page.get("page"), "number", 1)),
    )
    if listed.card:
        card = listed.card(page)
        facts = {
            "title": " · ".join(filter(None, [card.heading, card.line])),
            "description": description,
            "site_name": settings.SITE_NAME,
            "image": public_url(request, card.url),
        }
        head += format_html_join("", '<meta property="og:{}" content="{}">', facts.items())
        head += SafeString('<meta name="twitter:card" content="summary_large_image">')
    return head if listed.is_indexed(page) else head + NOT_INDEXED


def _canonical(request: HttpRequest, page_number: int) -> str:
    """Of the query, only what makes it another page."""
    query: dict[str, int | str] = {"page": page_number} if page_number > 1 else {}
    if (language := request.GET.get("language", "")) in dict(settings.LANGUAGES):
        query["language"] = language
    path = request.get_full_path().partition("?")[0]
    return public_url(request, f"{path}?{urlencode(query)}" if query else path)
