"""This app's part in what happens to accounts and charts."""

from collections.abc import Iterable
from typing import Any

from django.db.models import F
from django.db.models.signals import pre_delete
from django.dispatch import receiver

from charts.models import Chart
from charts.signals import clues_changed, clues_shown
from leaderboard import claims
from leaderboard.attempts import open_as_interrupted
from leaderboard.merging import merge_attempts
from leaderboard.verdict import Flag
from summandum_site.accounts.models import Player
from summandum_site.accounts.signals import data_requested, guest_joining, player_renamed


@receiver(clues_shown)
def interrupt(player: Player, charts: Iterable[Chart], to_curator: bool, **kwargs: Any) -> None:
    open_as_interrupted(player=player, charts=charts, by_curator=to_curator)


@receiver(clues_changed)
def forget_play_tests(chart: Chart, **kwargs: Any) -> None:
    chart.attempts.update(finished_at=None, page=None)


@receiver(guest_joining)
def adopt_attempts(guest: Player, account: Player, **kwargs: Any) -> None:
    merge_attempts(guest=guest, account=account)


@receiver(player_renamed)
def show_new_name(player: Player, **kwargs: Any) -> None:
    claims.show_new_name(player=player)


@receiver(pre_delete, sender=Player)
def leave_the_boards(instance: Player, **kwargs: Any) -> None:
    if not instance.is_guest:
        claims.set_barred(player=instance, barred=True)


@receiver(data_requested)
def export_attempts(player: Player, **kwargs: Any) -> dict[str, Any]:
    attempts = player.attempts.order_by("opened_at").values(
        "opened_at",
        "finished_at",
        "time_ms",
        "moves",
        *(flag.value for flag in Flag),
        slug=F("chart__slug"),
        claimed_at=F("claim__claimed_at"),
        claim_status=F("claim__status"),
    )
    return {"attempts": list(attempts)}
