from typing import Any

from django import template

from leaderboard.standing.dailies import todays
from summandum_site.accounts.players import find_player

register = template.Library()


@register.inclusion_tag("frontend/standing/daily_cards.html", takes_context=True)
def daily_cards(context: template.RequestContext) -> dict[str, Any]:
    return {"todays": todays(find_player(context.request))}
