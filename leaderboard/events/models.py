from datetime import datetime, timedelta
from enum import StrEnum

from django.db import models
from django.utils import timezone

from charts.making import random_slug
from charts.models import Chart
from leaderboard.rooms.models import Member, Room, RoomQuerySet
from summandum_site.accounts.models import Player

MOST_CHARTS = 20
MOST_MEMBERS = 300
LONGEST_TITLE = 80
KEPT_AFTER_CLOSING = timedelta(days=180)


class Stage(StrEnum):
    COMING = "coming"
    OPEN = "open"
    CLOSED = "closed"


class EventQuerySet(RoomQuerySet["Event"]):
    pass


class Event(Room):
    """Its table is not stored, but read from the members' attempts."""

    kind = "event"
    CHANGING_FIELDS = [
        *("title", "time_zone", "opens_at", "closes_at", "expires_at"),
        *("is_door_open", "host_has_looked"),
    ]

    # Null once the host has deleted their account. The members keep their event.
    host = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="hosted_events")
    title = models.CharField(max_length=LONGEST_TITLE)
    time_zone = models.CharField(max_length=64)
    opens_at = models.DateTimeField()
    closes_at = models.DateTimeField()
    expires_at = models.DateTimeField(db_index=True)
    allows_hints = models.BooleanField()
    is_door_open = models.BooleanField(default=True)
    host_has_looked = models.BooleanField(default=False)

    objects = EventQuerySet.as_manager()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.title

    def everyone(self) -> models.QuerySet["Entrant"]:
        return Entrant.with_removed.filter(event=self)

    def is_managed_by(self, player: Player | None) -> bool:
        return player is not None and player.pk == self.host_id

    def close_at(self, moment: datetime) -> None:
        self.closes_at, self.expires_at = moment, moment + KEPT_AFTER_CLOSING

    @property
    def has_begun(self) -> bool:
        return self.stage != Stage.COMING

    @property
    def stage(self) -> Stage:
        now = timezone.now()
        if now < self.opens_at:
            return Stage.COMING
        return Stage.OPEN if now < self.closes_at else Stage.CLOSED

    @property
    def takes_newcomers(self) -> bool:
        return self.is_door_open and self.stage != Stage.CLOSED


class Round(models.Model):
    """One of an event's charts. Members may take them in any order."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    chart = models.OneToOneField(Chart, models.PROTECT, related_name="round")

    class Meta:
        default_permissions = ()
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["event", "number"], name="one_round_a_number")
        ]

    def __str__(self) -> str:
        return f"Chart {self.number} of {self.event}"


class Entrant(Member):
    event = models.ForeignKey(Event, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="entries")
    # With it a guest, who has no sign-in, goes on in another browser.
    personal_code = models.SlugField(default=random_slug, db_index=False)

    class Meta(Member.Meta):
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["event", "player"], name="one_entry_an_event")
        ]

    def __str__(self) -> str:
        return self.nickname
