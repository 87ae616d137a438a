"""What players are told of their own times and names. Never who reported, nor who decided."""

from django.db.models import QuerySet

from charts.models import clues_of
from leaderboard.models import FastestTime, TimeStatus
from leaderboard.moderation.models import Act, Decision
from leaderboard.moderation.stand_ins import may_be_stand_in
from summandum_site.accounts.models import Player, RemovedName


def decisions_about(player: Player) -> QuerySet[Decision]:
    # A dismissal changed nothing for the player, and would only give a report away.
    return player.decisions.exclude(act=Act.DISMISS)


def held_and_voided(player: Player) -> QuerySet[FastestTime]:
    """The latest first, with what `why_unlisted` reads of each."""
    times = player.times.filter(status__in=[TimeStatus.HELD, TimeStatus.VOIDED]).order_by("-pk")
    return times.select_related("chart").defer(*clues_of("chart")).prefetch_related("decisions")


def why_unlisted(time: FastestTime) -> str:
    """Empty for a time that is on its board."""
    match time.status:
        case TimeStatus.HELD:
            return time.get_held_because_display()
        case TimeStatus.VOIDED:
            return next((each.reason for each in time.decisions.all() if each.act == Act.VOID), "")
        case TimeStatus.BARRED:
            return why_barred(time.player)
    return ""


def why_barred(player: Player) -> str:
    reasons = player.decisions.filter(act=Act.BAR).values_list("reason", flat=True)
    return (player.is_barred and reasons.first()) or ""


def name_to_replace(player: Player) -> RemovedName | None:
    if not may_be_stand_in(player.name):
        return None
    return player.removed_names.select_related("decision").first()
