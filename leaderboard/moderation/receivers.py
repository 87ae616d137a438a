"""This app's part in an account's life."""

from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import F
from django.dispatch import receiver

from leaderboard.moderation.models import RemovedName
from leaderboard.moderation.notices import decisions_about
from leaderboard.moderation.reports import adopt_reports
from summandum_site.accounts.models import Player
from summandum_site.accounts.names import name_key
from summandum_site.accounts.signals import (
    data_requested,
    guest_joining,
    name_wanted,
    player_renamed,
)


@receiver(name_wanted)
def refuse_removed_name(name: str, **kwargs: Any) -> None:
    if RemovedName.objects.filter(key=name_key(name)).exists():
        raise ValidationError("A curator has removed that name. Choose another.", code="removed")


@receiver(player_renamed)
def forget_former_name(player: Player, **kwargs: Any) -> None:
    player.removed_names.update(still_used_by=None)
    reports = player.reports.filter(time=None, is_open=True)
    # Deleted, not closed, so that the name can be reported again if it comes back.
    outdated = {
        name for name in reports.values_list("name", flat=True) if name_key(name) != player.name_key
    }
    reports.filter(name__in=outdated).delete()


@receiver(guest_joining)
def move_reports(guest: Player, account: Player, **kwargs: Any) -> None:
    adopt_reports(guest=guest, account=account)


@receiver(data_requested)
def export_moderation(player: Player, **kwargs: Any) -> dict[str, Any]:
    slug = F("time__chart__slug")
    reports = player.reports_made.order_by("pk").values(
        "made_at", "name", "comment", "is_open", slug=slug, time_ms=F("time__time_ms")
    )
    decisions = decisions_about(player).values(
        "made_at", "act", "reason", slug=slug, name=F("removed_name__name")
    )
    return {"reports_made": list(reports), "curators_decisions": list(decisions)}
