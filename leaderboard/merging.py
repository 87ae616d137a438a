"""What becomes of a guest's attempts on signing up or in."""

from leaderboard.models import Attempt, FastestTime
from leaderboard.verdict import Flag
from summandum_site.accounts.models import Player


def merge_attempts(*, guest: Player, account: Player) -> None:
    """Where both opened a chart the earlier opening stands, but a claimed time is never removed."""
    attempts = Attempt.objects.select_for_update().defer("moves")
    guests = {attempt.chart_id: attempt for attempt in attempts.filter(player=guest)}
    shared = attempts.filter(player=account, chart__in=guest.attempts.values("chart"))
    for accounts in shared:
        guests_attempt = guests[accounts.chart_id]
        is_claimed = FastestTime.objects.filter(attempt=accounts).exists()
        if is_claimed or accounts.opened_at <= guests_attempt.opened_at:
            _absorb(kept=accounts, dropped=guests_attempt)
        else:
            _absorb(kept=guests_attempt, dropped=accounts)
    guest.attempts.update(player=account)


def _absorb(*, kept: Attempt, dropped: Attempt) -> None:
    """A second opening interrupts an unfinished attempt. If it was solved, so is the chart."""
    if not kept.is_solved:
        kept.add_flags(dropped.flags | {Flag.INTERRUPTED})
        kept.finished_at = dropped.finished_at
        kept.save(update_fields=["finished_at", *(flag.value for flag in Flag)])
    dropped.delete()
