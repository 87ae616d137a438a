from datetime import datetime, timedelta
from enum import StrEnum
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from charts.making import random_slug
from charts.models import Chart, clues_of
from summandum_site.accounts.models import Player

FEWEST_PLAYERS, MOST_PLAYERS = 2, 30
LIFETIME = timedelta(days=1)


class Stage(StrEnum):
    OPEN = "open"
    BEGUN = "begun"
    OVER = "over"


def a_lifetime_from_now() -> datetime:
    return timezone.now() + LIFETIME


class RaceQuerySet(models.QuerySet["Race"]):
    def current(self) -> Self:
        """A room is gone when its time is up, whether or not a task has removed it yet."""
        return self.filter(expires_at__gt=timezone.now())

    def with_chart(self) -> Self:
        return self.select_related("chart").defer(*clues_of("chart"))


class Race(models.Model):
    """A room and its one chart. Only `leaderboard.races.rooms` writes it and its seats."""

    code = models.SlugField(unique=True, default=random_slug)
    chart = models.OneToOneField(Chart, models.CASCADE, related_name="race")
    # Rises with each change that players see, so that a browser can tell the later of two states.
    revision = models.PositiveIntegerField(default=0)
    # The end of the countdown. Null until the host starts it.
    starts_at = models.DateTimeField(null=True)
    is_over = models.BooleanField(default=False)
    expires_at = models.DateTimeField(default=a_lifetime_from_now, db_index=True)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="rematch_of")

    objects = RaceQuerySet.as_manager()

    def __str__(self) -> str:
        return f"Race {self.code}"

    def get_absolute_url(self) -> str:
        return reverse("race", args=[self.code])

    @property
    def is_under_way(self) -> bool:
        """The countdown has ended."""
        return self.starts_at is not None and self.starts_at <= timezone.now()

    @property
    def stage(self) -> Stage:
        if self.is_over:
            return Stage.OVER
        return Stage.BEGUN if self.starts_at else Stage.OPEN


class Seat(models.Model):
    race = models.ForeignKey(Race, models.CASCADE, related_name="seats", db_index=False)
    # Null once a placed player has deleted their account, so that nobody else's place changes.
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="seats")
    # What a guest is called in this room.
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

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["race", "player"], name="one_seat_a_race")]

    def __str__(self) -> str:
        return (self.player and self.player.name) or self.alias or _("Deleted player")

    @property
    def is_racing(self) -> bool:
        return self.finished_at is None and not self.gave_up
