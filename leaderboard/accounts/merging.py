"""What becomes of a guest's play on signing up or in."""

from uuid import UUID

from django.db.models import Q

from leaderboard.accounts.retrying import atomically_with_retries
from leaderboard.daily.streaks import merge_streaks
from leaderboard.events import membership
from leaderboard.learning.progress import merge_studies
from leaderboard.models import Attempt
from leaderboard.moderation.reports import adopt_reports
from leaderboard.races import racing
from leaderboard.saves.keeping import merge_saves
from leaderboard.sprints import running
from leaderboard.verdict import Flag
from summandum_site.accounts.lifecycle import lock_player
from summandum_site.accounts.models import Player


def merge_guest(*, guest_key: UUID, account: Player) -> None:
    """Move all that the guest has to the account, and delete the guest, if there is one."""
    guests = Player.objects.filter(key=guest_key, name=None)

    def merge() -> None:
        lock_player(account)
        if not (guest := guests.first()):
            return
        # A finish under way holds its attempt and needs the guest to commit, so it goes first.
        _lock_attempts(guest, account)
        # A full lock: from here nothing is added to the guest, only to be deleted with it.
        if not guests.select_for_update().first():
            return
        _merge_attempts(guest, account)
        merge_saves(guest=guest, account=account)
        merge_streaks(guest=guest, account=account)
        merge_studies(guest=guest, account=account)
        adopt_reports(guest=guest, account=account)
        for race in racing.races_of(guest):
            racing.hand_over_seat(race=race, guest=guest, account=account)
        membership.hand_over(guest=guest, account=account)
        running.hand_over(guest=guest, account=account)
        guest.delete()

    if guests.exists():
        atomically_with_retries(merge)


def _lock_attempts(guest: Player, account: Player) -> list[Attempt]:
    """The guest's attempts, and the account's at the same charts."""
    shared = Q(player=account, chart__in=guest.attempts.values("chart"))
    attempts = Attempt.objects.filter(Q(player=guest) | shared).defer("moves")
    return list(attempts.select_for_update().order_by("pk"))


def _merge_attempts(guest: Player, account: Player) -> None:
    """The account's solve always stands. Otherwise the earlier opening does."""
    attempts = _lock_attempts(guest, account)
    by_guest = {attempt.chart_id: attempt for attempt in attempts if attempt.player_id == guest.pk}
    dropped_ids = []
    for own in attempts:
        if own.player_id == account.pk:
            guests = by_guest[own.chart_id]
            is_own_kept = own.is_solved or own.opened_at <= guests.opened_at
            kept, dropped = (own, guests) if is_own_kept else (guests, own)
            _absorb(kept=kept, dropped=dropped)
            dropped_ids.append(dropped.pk)
    Attempt.objects.filter(pk__in=dropped_ids).only("pk").delete()
    guest.attempts.update(player=account)


def _absorb(*, kept: Attempt, dropped: Attempt) -> None:
    """A second opening interrupts an unfinished attempt, and its solve becomes a local time."""
    if not kept.is_solved:
        kept.add_flags(dropped.flags | {Flag.INTERRUPTED})
        kept.finished_at = dropped.finished_at
        kept.local_time_ms = dropped.local_time_ms if dropped.time_ms is None else dropped.time_ms
        kept.moves = dropped.moves
        kept.page = kept.page or dropped.page
        kept.by_curator &= dropped.by_curator
        solve, flags = ["finished_at", "local_time_ms", "moves"], [flag.value for flag in Flag]
        kept.save(update_fields=[*solve, "page", "by_curator", *flags])
