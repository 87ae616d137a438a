from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction

from leaderboard.boards import claims
from leaderboard.races import racing
from leaderboard.rooms.changes import announce
from summandum_site.accounts.lifecycle import lock_player
from summandum_site.accounts.models import NAME_TAKEN, Player


@transaction.atomic
def change_name(*, player: Player, name: str) -> None:
    """Give a new name and show it everywhere. Raises ValidationError if it is unfit or taken."""
    locked = lock_player(player)
    locked.set_name(Player.objects.clean_free_name(name, owner=locked))
    try:
        locked.save(update_fields=Player.NAME_FIELDS)
    except IntegrityError:
        raise ValidationError(NAME_TAKEN, code="taken") from None
    player.refresh_from_db(fields=Player.NAME_FIELDS)
    player.removed_names.update(still_used_by=None)
    for race in racing.races_of(player):
        announce(race)
    claims.redraw_boards_of(player=player)
