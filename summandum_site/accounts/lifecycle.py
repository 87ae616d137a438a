"""A player's lock and lifetime. `leaderboard.accounts` merges, renames and deletes players."""

from datetime import timedelta

from django.utils import timezone

from summandum_site.accounts.models import Player

GUEST_LIFETIME = timedelta(days=366)


def lock_player(player: Player) -> Player:
    """The player as stored now. Claims, curators' acts and deletion take turns by this lock."""
    # A full lock would deadlock with a void that hands this player a record.
    return Player.objects.select_for_update(no_key=True).get(pk=player.pk)


def note_visit(*, player: Player) -> None:
    today = timezone.localdate()
    if player.last_visit < today:
        Player.objects.filter(pk=player.pk).update(last_visit=today)
