"""A claimed solve's moves give the solution away, so only those who solved the chart see them."""

from dataclasses import dataclass

from rest_framework.exceptions import APIException

from leaderboard.attempts import attempt_at
from leaderboard.models import Attempt, FastestTime
from summandum_site.accounts.models import Player


class NotSolved(APIException):
    status_code = 403
    default_code = "not_solved"
    default_detail = "A replay shows the solution, so solve the chart first."


@dataclass(frozen=True, slots=True)
class Replay:
    time: FastestTime
    own: Attempt

    @property
    def is_own(self) -> bool:
        return self.time.attempt_id == self.own.pk

    @property
    def has_own_beside(self) -> bool:
        """The server keeps no moves of a solve whose time stayed local."""
        return self.own.time_ms is not None and not self.is_own


def replay_for(viewer: Player | None, time: FastestTime) -> Replay:
    """Raises NotSolved."""
    own = attempt_at(time.chart, viewer)
    if own is None or not own.is_solved:
        raise NotSolved
    return Replay(time, own)
