"""Making reports. Anyone may, a guest too, and once for each time or name."""

from enum import StrEnum

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils.translation import gettext_lazy as _

from charts.models import Chart
from leaderboard.models import FastestTime
from leaderboard.moderation.models import Report
from leaderboard.refusals import Conflict
from summandum_site.accounts.lifecycle import lock_player
from summandum_site.accounts.models import Player
from summandum_site.accounts.names import name_key

ROW_CHANGED = _("That row has just changed. Look at the leaderboard again."), "row_changed"


class About(StrEnum):
    TIME = "time"
    NAME = "name"


def reportable_times() -> QuerySet[FastestTime]:
    """The rows that anyone can see on a leaderboard."""
    is_released = Exists(Chart.objects.released().filter(pk=OuterRef("chart")))
    return (
        FastestTime.objects.listed()
        .filter(is_released | Q(discipline__isnull=False))
        .select_related("player")
    )


@transaction.atomic
def report(*, reporter: Player, time: FastestTime, about: About, comment: str) -> bool:
    """Report a time, or the name beside it. False for a repeat, which changes nothing."""
    if time.player_id == reporter.pk:
        raise Conflict(_("You cannot report yourself."), "own_time")
    # Under the lock that acts and renames take, so that no report outlives what it is about.
    try:
        player = lock_player(time.player)
    except Player.DoesNotExist:
        raise Conflict(*ROW_CHANGED) from None
    if player.name != time.player.name or not reportable_times().filter(pk=time.pk).exists():
        raise Conflict(*ROW_CHANGED)
    of_time, name = (time, "") if about == About.TIME else (None, str(player))
    return Report.objects.get_or_create(
        reporter=reporter, player=player, time=of_time, name=name, defaults={"comment": comment}
    )[1]


def adopt_reports(*, guest: Player, account: Player) -> None:
    """Those that would repeat one of the account's, or be against it, go with the guest."""
    made = set(account.reports_made.values_list("player", "time", "name"))
    theirs = guest.reports_made.exclude(player=account).values_list("pk", "player", "time", "name")
    new = [pk for pk, *target in theirs if tuple(target) not in made]
    Report.objects.filter(pk__in=new).update(reporter=account)


def drop_reports_of_former_names(*, player: Player) -> None:
    """Deleted, not closed, so that a name can be reported again if it comes back."""
    reports = player.reports.filter(time=None, is_open=True)
    names = reports.values_list("name", flat=True)
    reports.filter(name__in={name for name in names if name_key(name) != player.name_key}).delete()
