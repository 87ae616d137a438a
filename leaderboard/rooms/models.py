from typing import Any, ClassVar, Self, TypeVar

from django.db import models
from django.urls import reverse
from django.utils import timezone

from charts.making import random_slug
from summandum_site.accounts.models import Player
from summandum_site.accounts.names import MOST_CODE_POINTS

R = TypeVar("R", bound="Room")


class RoomQuerySet(models.QuerySet[R]):
    def current(self) -> Self:
        """A room is gone when its time is up, whether or not a task has removed it yet."""
        return self.filter(expires_at__gt=timezone.now())


class Room(models.Model):
    """Each kind adds `expires_at`, and says who is in it and who its host is."""

    # Names its feed and its page.
    kind: ClassVar[str]
    # What `changing` reads under the lock, and then saves.
    CHANGING_FIELDS: ClassVar[list[str]]

    code = models.SlugField(unique=True, default=random_slug)
    # Rises with each change that members see, so that a browser can tell the later of two states.
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True

    def get_absolute_url(self) -> str:
        return reverse(self.kind, args=[self.code])

    @property
    def topic(self) -> str:
        return f"{self.kind}:{self.code}"

    @property
    def has_begun(self) -> bool:
        raise NotImplementedError

    def everyone(self) -> models.QuerySet[Any]:
        """Its members, and those who were removed."""
        raise NotImplementedError

    def is_managed_by(self, player: Player) -> bool:
        """Whether this player may now rename and remove members."""
        raise NotImplementedError


class NotRemoved(models.Manager[Any]):
    def get_queryset(self) -> models.QuerySet[Any]:
        return super().get_queryset().filter(is_removed=False)


class Member(models.Model):
    """Each kind adds its room and its `player`."""

    nickname = models.CharField(max_length=MOST_CODE_POINTS, blank=True)
    # The row stays, so that the link does not let them back in.
    is_removed = models.BooleanField(default=False)

    objects: ClassVar[models.Manager[Self]] = NotRemoved()
    with_removed: ClassVar[models.Manager[Self]] = models.Manager()

    class Meta:
        abstract = True
        ordering = ["pk"]

    @property
    def keeps_place(self) -> bool:
        """Whether the row outlives its player, so that nobody else's place changes."""
        return False

    @property
    def precedence(self) -> tuple[bool, ...]:
        """Of two members who turn out to be one player, the lesser stays."""
        return (self.is_removed,)
