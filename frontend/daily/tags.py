from typing import Any

from django import template

from leaderboard.daily.dailies import todays
from leaderboard.daily.days import ms_left_of
from summandum_site.accounts.players import find_player

register = template.Library()


@register.inclusion_tag("daily/cards.html", takes_context=True)
def daily_cards(context: template.RequestContext) -> dict[str, Any]:
    dailies = todays(find_player(context.request))
    return {"todays": dailies, "left_ms": ms_left_of(dailies[0].day)}
