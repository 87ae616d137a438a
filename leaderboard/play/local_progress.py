"""Progress that only a browser knew of, such as a progress file's. It never earns a ranked time."""

from uuid import UUID

from django.http import Http404

from leaderboard.attempts.admission import chart_to_open
from leaderboard.attempts.opening import flag_attempt, open_attempt
from leaderboard.play.finishing import record_local_solve
from leaderboard.verdict import Flag
from summandum_site.accounts.models import Player


def take_local_progress(
    *, player: Player, slug: str, page: UUID, is_solved: bool, time_ms: int | None
) -> None:
    """Add what the server lacks of a chart, if it is one that the player could open and play."""
    try:
        chart, is_play_test = chart_to_open(slug, player)
    except Http404:
        return
    if is_play_test:
        return
    attempt, _ = open_attempt(player=player, chart=chart, page=page)
    flag_attempt(attempt=attempt, flag=Flag.INTERRUPTED)
    if is_solved:
        record_local_solve(attempt=attempt, time_ms=time_ms)
