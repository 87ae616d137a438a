from django.db import transaction

from leaderboard.moderation.reports import drop_reports_of_former_names
from leaderboard.renaming import change_name
from summandum_site.accounts.models import Player


@transaction.atomic
def rename(*, player: Player, name: str) -> None:
    """A player's own choice of a new name. Raises ValidationError if it is unfit or taken."""
    change_name(player=player, name=name)
    drop_reports_of_former_names(player=player)
