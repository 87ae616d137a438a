from django.db import transaction

from leaderboard.boards import claims
from summandum_site.accounts.lifecycle import lock_player
from summandum_site.accounts.models import Player


@transaction.atomic
def set_privacy(*, player: Player, is_private: bool) -> None:
    """Close or open the profile. The player's times stay on every board, which is drawn again."""
    locked = lock_player(player)
    player.is_private = is_private
    if locked.is_private != is_private:
        player.save(update_fields=["is_private"])
        claims.redraw_boards_of(player=player)
