"""A review gives hints for nothing, so it opens only where they can help no ranked time."""

from django.utils import timezone
from django.utils.translation import gettext as _

from charts.models import Origin
from leaderboard.events.models import Event
from leaderboard.models import Attempt
from leaderboard.refusals import Conflict
from leaderboard.sprints.models import Sprint
from leaderboard.verdict import Flag


def check_reviewable(attempt: Attempt) -> None:
    """Raises Conflict."""
    if not attempt.is_solved:
        detail = _("A review opens once you have solved the chart, and your finish has been sent.")
        raise Conflict(detail, "not_solved")
    if _is_contested(attempt):
        detail = _("A review opens once the race, sprint or event of this chart is over.")
        raise Conflict(detail, "still_ranked")
    if _has_twin_in_play(attempt):
        detail = _("You have begun a twin of this chart. The review opens once you finish it.")
        raise Conflict(detail, "still_ranked")
    if not attempt.moves:
        detail = _("The moves of this solve were not kept, so it has no review.")
        raise Conflict(detail, "no_moves")


def _is_contested(attempt: Attempt) -> bool:
    chart = attempt.chart
    if chart.origin == Origin.SPRINT:
        running = Sprint.objects.filter(player=attempt.player_id, ended_at=None)
        return any(chart.pk in sprint.chart_ids for sprint in running)
    if chart.origin == Origin.EVENT:
        return Event.objects.filter(rounds__chart=chart, closes_at__gt=timezone.now()).exists()
    return not chart.allows_hints


def _has_twin_in_play(attempt: Attempt) -> bool:
    return Attempt.objects.filter(
        player=attempt.player_id,
        chart__fingerprint=attempt.chart.fingerprint,
        finished_at=None,
        **{flag.value: False for flag in Flag},
    ).exists()
