"""A claimed solve's moves give the solution away, so only those who solved the chart see them.

A moderator may watch any time, listed or not, at the price of an assisted attempt.
"""

from dataclasses import dataclass

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import PermissionDenied

from charts.models import Chart
from leaderboard.attempts.opening import attempt_at, flag_attempt, open_attempt
from leaderboard.boards.chart_boards import find_listed_time
from leaderboard.models import Attempt, FastestTime
from leaderboard.verdict import Flag
from summandum_site.accounts.models import Player

MODERATE = "moderation.moderate"


class NotSolved(PermissionDenied):
    default_code = "not_solved"
    default_detail = _("A replay shows the solution, so solve the chart first.")


@dataclass(frozen=True, slots=True)
class Replay:
    time: FastestTime
    own: Attempt

    @property
    def is_own(self) -> bool:
        return self.time.attempt_id == self.own.pk

    @property
    def has_own_beside(self) -> bool:
        """A solve that is not ranked is timed by another clock, so it does not run beside one."""
        return self.own.time_ms is not None and not self.is_own


def is_moderator(viewer: Player | None) -> bool:
    return viewer is not None and viewer.is_staff and viewer.has_perm(MODERATE)


def find_time_to_watch(slug: str, time_id: int, viewer: Player | None) -> FastestTime:
    """A listed time, or any time for a moderator. Else 404."""
    if not is_moderator(viewer):
        return find_listed_time(slug, time_id)
    chart = get_object_or_404(Chart.objects.released(), slug=slug)
    return get_object_or_404(chart.times.select_related("player"), pk=time_id)


def admit_moderator(moderator: Player, chart: Chart) -> None:
    """Open the chart's replays to a moderator who has not solved it."""
    attempt, _ = open_attempt(player=moderator, chart=chart, page=None, by_curator=True)
    flag_attempt(attempt=attempt, flag=Flag.ASSISTED)


def replay_for(viewer: Player | None, time: FastestTime) -> Replay:
    """Raises NotSolved."""
    own = attempt_at(time.chart, viewer)
    if own is None or not (own.is_solved or (own.assisted and is_moderator(viewer))):
        raise NotSolved
    return Replay(time, own)
