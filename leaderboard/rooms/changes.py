"""Changes to a room take turns by its row's lock, and each is told to those who follow it."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F

from leaderboard.live.publishing import publish
from leaderboard.rooms.models import Room


@contextmanager
def changing(room: Room) -> Iterator[None]:
    """Lock the room and bring `room` up to date; afterwards save it and tell its followers."""
    with transaction.atomic():
        lock(room)
        yield
        announce(room, **{field: getattr(room, field) for field in room.CHANGING_FIELDS})


def lock(room: Room) -> None:
    locked = type(room)._default_manager.select_for_update(no_key=True)
    room.refresh_from_db(fields=room.CHANGING_FIELDS, from_queryset=locked)


def announce(room: Room, **fields: object) -> None:
    """Tell the room's followers that what it shows has changed, in one statement."""
    type(room)._default_manager.filter(pk=room.pk).update(revision=F("revision") + 1, **fields)
    publish(room)
