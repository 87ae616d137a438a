"""What players are told of their own times and names. Never who reported, nor who decided."""

from django.db.models import QuerySet

from leaderboard.models import FastestTime, TimeStatus
from leaderboard.moderation.models import Act, Decision
from leaderboard.moderation.stand_ins import may_be_stand_in
from summandum_site.accounts.models import Player, RemovedName


def decisions_about(player: Player) -> QuerySet[Decision]:
    # A dismissal changed nothing for the player, and would only give a report away.
    return player.decisions.exclude(act=Act.DISMISS)


def _latest_reason(decisions: QuerySet[Decision], act: Act) -> str:
    return decisions.filter(act=act).values_list("reason", flat=True).first() or ""


def why_unlisted(time: FastestTime) -> str:
    """Empty for a time that is on its board."""
    match time.status:
        case TimeStatus.HELD:
            return time.get_held_because_display()
        case TimeStatus.VOIDED:
            return _latest_reason(time.decisions.all(), Act.VOID)
        case TimeStatus.BARRED:
            return why_barred(time.player)
    return ""


def why_barred(player: Player) -> str:
    return _latest_reason(player.decisions.all(), Act.BAR) if player.is_barred else ""


def name_to_replace(player: Player) -> RemovedName | None:
    if not may_be_stand_in(player.name):
        return None
    return player.removed_names.select_related("decision").first()
