from typing import Any, ClassVar
from uuid import uuid4

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

from summandum_site.accounts import names
from summandum_site.accounts.signals import name_wanted

NAME_TAKEN = "That name is taken. Names that differ only in case or form count as one."


class PlayerManager(BaseUserManager["Player"]):
    def get_by_natural_key(self, name: str | None) -> "Player":
        return self.get(name_key=names.name_key(name or ""))

    def clean_free_name(self, typed: str, *, owner: "Player | None" = None) -> str:
        """The name as it will be shown, if it is a valid one that nobody but `owner` has."""
        name = names.clean_name(typed)
        if self.filter(name_key=names.name_key(name)).first() not in {None, owner}:
            raise ValidationError(NAME_TAKEN, code="taken")
        name_wanted.send(Player, name=name)
        return name

    def create_user(self, name: str, password: str | None = None, **fields: Any) -> "Player":
        player = self.model(name=self.clean_free_name(name), **fields)
        player.set_password(password)
        player.save()
        return player

    def create_superuser(self, name: str, password: str | None = None, **fields: Any) -> "Player":
        return self.create_user(name, password, is_staff=True, is_superuser=True, **fields)


class Player(AbstractBaseUser, PermissionsMixin):
    """An account, or a guest: a player with no name, who never signs in."""

    name = models.CharField(max_length=names.MOST_CODE_POINTS, unique=True, null=True)  # noqa: DJ001
    name_key = models.TextField(unique=True, null=True, editable=False)  # noqa: DJ001
    # Names the player's storage in the browser. It is no secret.
    key = models.UUIDField(default=uuid4, unique=True, editable=False)
    email = models.EmailField("e-mail", blank=True)
    is_active = models.BooleanField("may sign in", default=True)
    is_staff = models.BooleanField("may use the desk", default=False)
    is_barred = models.BooleanField("barred from the boards", default=False, editable=False)
    joined_at = models.DateTimeField(default=timezone.now, editable=False)
    last_visit = models.DateField(default=timezone.localdate, editable=False)

    objects: ClassVar[PlayerManager] = PlayerManager()

    USERNAME_FIELD = "name"

    class Meta:
        indexes = [
            models.Index(fields=["last_visit"], condition=models.Q(name=None), name="guest_visits")
        ]

    def __str__(self) -> str:
        return self.name or "Guest"

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.name_key = names.name_key(self.name) if self.name else None
        super().save(*args, **kwargs)

    @property
    def is_guest(self) -> bool:
        return self.name is None
