from contextlib import suppress

from leaderboard import claims
from leaderboard.players.retrying import atomically_with_retries
from leaderboard.races import rooms
from summandum_site.accounts.lifecycle import lock_player
from summandum_site.accounts.models import Player


def delete_account(*, player: Player) -> None:
    """Take the player out of every room and off every board, then delete all that they have."""

    def delete() -> None:
        account = lock_player(player)
        # A finish holds its attempt while it waits for its room.
        list(account.attempts.filter(finished_at=None).select_for_update().values_list("pk"))
        for race in rooms.races_of(account):
            rooms.vacate(race=race, player=account)
        claims.set_barred(player=account, barred=True)
        account.delete()

    with suppress(Player.DoesNotExist):  # A second click or tab came first.
        atomically_with_retries(delete)
