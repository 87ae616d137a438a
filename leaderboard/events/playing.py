"""Who gets an event's clues and hints, and when."""

from uuid import UUID

from django.db import transaction
from django.utils import timezone

from leaderboard.attempts.opening import attempt_at, open_attempt
from leaderboard.events.models import Event, Round, Stage
from leaderboard.events.refusals import Closed, NotBegun, NotMember
from leaderboard.models import Attempt
from leaderboard.rooms.changes import announce
from summandum_site.accounts.models import Player


def round_to_open(code: str, number: int, player: Player | None) -> Round:
    """The round with its event and chart, if this player may open it now. Else it raises."""
    rounds = Round.objects.select_related("event", "chart")
    found = rounds.get(event__code=code, event__expires_at__gt=timezone.now(), number=number)
    event = found.event
    if event.host_has_looked and event.is_managed_by(player):
        return found
    if player is None or not event.members.filter(player=player.pk).exists():
        raise NotMember
    if event.stage == Stage.COMING:
        raise NotBegun
    # A chart that was begun can still be finished, though it no longer counts.
    if event.stage == Stage.CLOSED and not attempt_at(found.chart, player):
        raise Closed
    return found


@transaction.atomic
def open_chart(*, found: Round, player: Player, page: UUID) -> tuple[Attempt, bool]:
    """`open_attempt`. The event's row is locked last, so a crowd queues only for the commit."""
    attempt, is_new = open_attempt(player=player, chart=found.chart, page=page)
    if not attempt.is_solved:
        announce(found.event)
    return attempt, is_new


def allows_hints(attempt: Attempt) -> bool:
    return Event.objects.filter(rounds__chart=attempt.chart_id, allows_hints=True).exists()


def note_change(*, attempt: Attempt) -> None:
    """Show a finish or a hint in the table."""
    for event in Event.objects.filter(rounds__chart=attempt.chart_id).only("code"):
        announce(event)
