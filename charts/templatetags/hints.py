import json

from django import template

from charts.hints import spare
from summandum_site.base.languages import cache_per_language

register = template.Library()


@register.simple_tag
@cache_per_language(8)
def spare_hints(kind: str) -> str:
    return json.dumps(spare.spare_hints(kind), ensure_ascii=False, separators=(",", ":"))
