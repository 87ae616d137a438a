from django import template

from charts.games import GAMES, Game

register = template.Library()


@register.simple_tag
def games() -> dict[str, Game]:
    return GAMES
