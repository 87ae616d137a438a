"""Races' part in what happens to accounts."""

from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from leaderboard.races import rooms
from leaderboard.races.models import Race, Seat
from leaderboard.races.state import describe_room
from summandum_site.accounts.models import Player
from summandum_site.accounts.signals import data_requested, guest_joining, player_renamed


def _races_of(player: Player) -> list[Race]:
    # In one order, so that two such loops never wait for each other's rooms.
    return list(Race.objects.filter(seats__player=player).order_by("pk"))


@receiver(guest_joining)
def keep_seats(guest: Player, account: Player, **kwargs: Any) -> None:
    for race in _races_of(guest):
        rooms.hand_over_seat(race=race, guest=guest, account=account)


@receiver(player_renamed)
def show_new_name(player: Player, **kwargs: Any) -> None:
    for race in _races_of(player):
        with rooms.changing(race):
            pass


@receiver(pre_delete, sender=Player)
def vacate_seats(instance: Player, **kwargs: Any) -> None:
    for race in _races_of(instance):
        rooms.vacate(race=race, player=instance)


@receiver(data_requested)
def export_races(player: Player, **kwargs: Any) -> dict[str, Any]:
    def describe(seat: Seat) -> dict[str, Any]:
        room = describe_room(seat.race, list(seat.race.seats.select_related("player")))
        own: dict[str, Any] = next(shown for shown in room["seats"] if shown["id"] == seat.pk)
        return {fact: room[fact] for fact in ("code", "kind", "size", "grade", "starts_at")} | own

    return {"races": [describe(seat) for seat in player.seats.select_related("race__chart")]}
