from django import template

from charts.games import GAMES
from charts.games.game import Game

register = template.Library()


@register.simple_tag
def games() -> dict[str, Game]:
    return GAMES
