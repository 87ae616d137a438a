from django import template

from summandum_site.base import languages

register = template.Library()


@register.filter
def paragraph(sentences: str) -> str:
    """For `{% filter paragraph %}`, around sentences that are translated one by one."""
    return languages.paragraph(sentences)
