from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Self

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext as _

from charts.models import Chart, clues_of
from leaderboard.rooms.models import Member, Room, RoomQuerySet
from summandum_site.accounts.models import Player

FEWEST_PLAYERS, MOST_PLAYERS = 2, 30
LIFETIME = timedelta(days=1)


class Stage(StrEnum):
    OPEN = "open"
    BEGUN = "begun"
    OVER = "over"


def a_lifetime_from_now() -> datetime:
    return timezone.now() + LIFETIME


class RaceQuerySet(RoomQuerySet["Race"]):
    def with_chart(self) -> Self:
        return self.select_related("chart").defer(*clues_of("chart"))


class Race(Room):
    """A room and its one chart. Only `leaderboard.races.racing` writes it and its seats."""

    kind = "race"
    CHANGING_FIELDS = ["starts_at", "is_over", "expires_at", "rematch_id"]

    chart = models.OneToOneField(Chart, models.CASCADE, related_name="race")
    # The end of the countdown. Null until the host starts it.
    starts_at = models.DateTimeField(null=True)
    is_over = models.BooleanField(default=False)
    expires_at = models.DateTimeField(default=a_lifetime_from_now, db_index=True)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="rematch_of")

    objects = RaceQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Race {self.code}"

    def everyone(self) -> models.QuerySet["Seat"]:
        return Seat.with_removed.filter(race=self)

    def is_managed_by(self, player: Player) -> bool:
        """Only in the lobby, or a host could remove the winner."""
        host = host_among(list(self.seats.all()))
        return not self.has_begun and host is not None and host.player_id == player.pk

    @property
    def has_begun(self) -> bool:
        return self.starts_at is not None

    @property
    def is_under_way(self) -> bool:
        """The countdown has ended."""
        return self.starts_at is not None and self.starts_at <= timezone.now()

    @property
    def stage(self) -> Stage:
        if self.is_over:
            return Stage.OVER
        return Stage.BEGUN if self.starts_at else Stage.OPEN


class Seat(Member):
    race = models.ForeignKey(Race, models.CASCADE, related_name="seats", db_index=False)
    # Null once a placed player has deleted their account, so that nobody else's place changes.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="seats")
    # What a guest with no nickname is called in this room.
    alias = models.CharField(max_length=24, blank=True)
    seen_at = models.DateTimeField(default=timezone.now)
    is_away = models.BooleanField(default=False)
    # As the player's browser reports it. Places never depend on it.
    filled = models.PositiveSmallIntegerField(default=0)
    has_returned = models.BooleanField(default=False)
    gave_up = models.BooleanField(default=False)
    # The race ended for their absence. `gave_up` is set too.
    timed_out = models.BooleanField(default=False)
    finished_at = models.DateTimeField(null=True)

    class Meta(Member.Meta):
        constraints = [models.UniqueConstraint(fields=["race", "player"], name="one_seat_a_race")]

    def __str__(self) -> str:
        name = self.nickname or (self.player and self.player.name) or self.alias
        return name or _("Deleted player")

    @property
    def keeps_place(self) -> bool:
        return self.finished_at is not None

    @property
    def precedence(self) -> tuple[bool, ...]:
        return self.is_removed, not self.keeps_place, self.gave_up

    @property
    def is_racing(self) -> bool:
        return self.finished_at is None and not self.gave_up


def host_among(seats: Sequence[Seat]) -> Seat | None:
    """The first to have come who is still here. A host who comes back is the host again."""
    return next((seat for seat in seats if not seat.is_away), None)
