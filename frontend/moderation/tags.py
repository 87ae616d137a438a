from typing import Any

from django import template

from leaderboard.moderation import notices
from leaderboard.moderation.models import LONGEST_REMARK, Act
from summandum_site.accounts.models import Player, RemovedName

register = template.Library()
register.filter(notices.why_unlisted)

BUTTONS = {
    Act.RELEASE: "Release",
    Act.VOID: "Void",
    Act.RESTORE: "Restore",
    Act.DISMISS: "Dismiss",
    Act.RENAME: "Force a rename",
    Act.BAR: "Bar the account",
    Act.UNBAR: "Lift the bar",
}
SEVERE = {Act.VOID, Act.RENAME, Act.BAR}


@register.filter
def name_to_replace(user: object) -> RemovedName | None:
    return notices.name_to_replace(user) if isinstance(user, Player) else None


@register.inclusion_tag("moderation/decide.html", takes_context=True)
def decision_form(
    context: template.RequestContext, acts: list[Act], player: Player, time: object = None
) -> dict[str, Any]:
    return {
        "buttons": [(act.value, BUTTONS[act], act in SEVERE) for act in acts],
        "player": player,
        "time": time,
        "longest": LONGEST_REMARK,
        "next": context.request.get_full_path(),
    }
