import json

from django import template

from frontend.help.examples import EXAMPLES

register = template.Library()


@register.simple_tag
def worked_example(kind: str) -> str:
    """A game's worked example, as the JSON that the browser plays back."""
    return json.dumps(EXAMPLES[kind].show())
