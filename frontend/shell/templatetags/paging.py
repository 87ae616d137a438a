from collections.abc import Iterator
from typing import Any

from django import template
from django.core.paginator import Page

register = template.Library()


@register.simple_tag(takes_context=True)
def page_url(context: template.RequestContext, number: int) -> str:
    query = context.request.GET.copy()
    query[context.get("parameter") or "page"] = str(number)
    anchor = f"#{context['anchor']}" if "anchor" in context else ""
    return f"?{query.urlencode()}{anchor}"


@register.filter
def numbers_around(page: Page[Any]) -> Iterator[int | str]:
    return page.paginator.get_elided_page_range(page.number, on_each_side=2, on_ends=1)
