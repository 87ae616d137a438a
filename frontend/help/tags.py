import json
from importlib import import_module

from django import template

register = template.Library()


@register.simple_tag
def worked_example(kind: str) -> str:
    """A game's worked example, as the JSON that the browser plays back."""
    return json.dumps(import_module(f"frontend.games.{kind}.help").EXAMPLE.show())
