"""This app's part in what happens to charts."""

from collections.abc import Iterable
from typing import Any

from django.dispatch import receiver

from charts.models import Chart
from charts.signals import clues_changed, clues_shown
from leaderboard.attempts.opening import open_as_interrupted
from summandum_site.accounts.models import Player


@receiver(clues_shown)
def interrupt(player: Player, charts: Iterable[Chart], to_curator: bool, **kwargs: Any) -> None:
    open_as_interrupted(player=player, charts=charts, by_curator=to_curator)


@receiver(clues_changed)
def forget_play_tests(chart: Chart, **kwargs: Any) -> None:
    chart.attempts.update(finished_at=None, page=None)
