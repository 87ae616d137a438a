from contextlib import suppress

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import connection

from leaderboard.accounts.retrying import atomically_with_retries
from leaderboard.boards import claims
from leaderboard.events import membership
from leaderboard.moderation.models import Decision, Report
from leaderboard.own.bringing import delete_unshared
from leaderboard.races import racing
from summandum_site.accounts.lifecycle import lock_player
from summandum_site.accounts.models import Player


def delete_account(*, player: Player) -> None:
    """Take the player out of every room and off every board, then delete all that they have."""

    def delete() -> None:
        account = lock_player(player)
        # A finish holds its attempt while it waits for its room.
        list(account.attempts.filter(finished_at=None).select_for_update().values_list("pk"))
        for race in racing.races_of(account):
            racing.vacate(race=race, player=account)
        membership.withdraw(player=account)
        claims.set_barred(player=account, barred=True)
        delete_unshared(player=account)
        _delete_attempts(account)
        # The desk's history of the account has its name.
        players = ContentType.objects.get_for_model(Player)
        LogEntry.objects.filter(content_type=players, object_id=account.pk).delete()
        account.delete()

    with suppress(Player.DoesNotExist):  # A second click or tab came first.
        atomically_with_retries(delete)


def _delete_attempts(player: Player) -> None:
    """In four statements. The ORM's cascade reads every row, while other writers wait."""
    Report.objects.filter(time__player=player).delete()
    Decision.objects.filter(time__player=player).update(time=None)
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM leaderboard_fastesttime WHERE player_id = %s", [player.pk])
        cursor.execute("DELETE FROM leaderboard_attempt WHERE player_id = %s", [player.pk])
