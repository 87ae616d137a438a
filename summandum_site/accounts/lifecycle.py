"""What happens to a player after signing up: visits, renaming, deletion and exporting data."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from allauth.account.models import EmailAddress
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils import timezone

from summandum_site.accounts.models import NAME_TAKEN, Player
from summandum_site.accounts.signals import data_requested, player_renamed

GUEST_LIFETIME = timedelta(days=366)


def lock_player(player: Player) -> Player:
    """The player as stored now. Claims, curators' acts and deletion take turns by this lock."""
    # A full lock would deadlock with a void that hands this player a record.
    return Player.objects.select_for_update(no_key=True).get(pk=player.pk)


def note_visit(*, player: Player) -> None:
    today = timezone.localdate()
    if player.last_visit < today:
        Player.objects.filter(pk=player.pk).update(last_visit=today)


@transaction.atomic
def rename(*, player: Player, name: str) -> None:
    """Raises ValidationError for a name that is unfit or taken."""
    name = Player.objects.clean_free_name(name, owner=player)
    former, player.name = player.name, name
    try:
        player.save(update_fields=["name", "name_key"])
    except IntegrityError:
        player.name = former
        raise ValidationError(NAME_TAKEN, code="taken") from None
    player_renamed.send(Player, player=player)


def delete_account(*, player: Player) -> None:
    try:
        _delete_once(player)
    except IntegrityError:  # Another tab opened a chart after the rows were gathered.
        _delete_once(player)


@transaction.atomic
def _delete_once(player: Player) -> None:
    # Locked before its rows are gathered, so that no claim comes in between.
    with suppress(Player.DoesNotExist):
        lock_player(player).delete()


def export_data(player: Player) -> dict[str, Any]:
    addresses = EmailAddress.objects.filter(user=player).values_list("email", flat=True)
    data: dict[str, Any] = {
        "name": player.name,
        "emails": sorted({player.email, *addresses} - {""}),
        "joined_at": player.joined_at,
        "last_visit": player.last_visit,
        "barred": player.is_barred,
    }
    for _, part in data_requested.send(Player, player=player):
        if isinstance(part, dict):
            data |= part
    return data
