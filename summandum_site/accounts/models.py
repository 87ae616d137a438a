import sys
from typing import Any, ClassVar
from uuid import uuid4

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import connection, models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from summandum_site.accounts import names
from summandum_site.base.languages import paragraph

NAME_TAKEN = _("That name is taken. Names that differ only in case or form count as one.")


class PlayerManager(BaseUserManager["Player"]):
    def get_by_natural_key(self, name: str | None) -> "Player":
        return self.get(name_key=names.name_key(name or ""))

    def signing_in_as(self, name: str) -> "Player | None":
        """The account of this name, or the one that lost it to a curator and knows no other."""
        key = names.name_key(name)
        return self.filter(name_key=key).first() or self.filter(removed_names__key=key).first()

    def named_from(self, beginning: str) -> "models.QuerySet[Player]":
        """The accounts whose names begin so."""
        key = names.name_key(beginning)
        if connection.vendor == "sqlite":  # Its LIKE ignores case, and so cannot search the index.
            return self.filter(name_key__range=(key, key + chr(sys.maxunicode)))
        return self.filter(name_key__startswith=key)

    def clean_free_name(self, typed: str, *, owner: "Player | None" = None) -> str:
        """The name as it will be shown, if it is valid and like nobody's but `owner`'s."""
        name = names.clean_name(typed)
        key, skeleton = names.name_key(name), names.name_skeleton(name)
        if owner and (key, skeleton) == (owner.name_key, owner.name_skeleton):
            return name
        others = self.exclude(pk=owner.pk) if owner else self.all()
        if others.filter(name_key=key).exists():
            raise ValidationError(NAME_TAKEN, code="taken")
        if other := others.filter(name_skeleton=skeleton).first():
            likeness = names.describe_likeness(name, str(other))
            message = _("That name looks like “%(other)s”, which is taken.") % {"other": other}
            raise ValidationError(paragraph(message, likeness), code="look_alike")
        if RemovedName.objects.filter(Q(key=key) | Q(skeleton=skeleton)).exists():
            raise ValidationError(
                _("A curator has removed that name. Choose another."), code="removed"
            )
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
    name_skeleton = models.TextField(null=True, editable=False)  # noqa: DJ001
    # An account from before skeletons were compared keeps a name that looks like an older one.
    is_look_alike = models.BooleanField(default=False, editable=False)
    # Names the player's storage in the browser. It is no secret.
    key = models.UUIDField(default=uuid4, unique=True, editable=False)
    email = models.EmailField("e-mail", blank=True)
    # Blank until the player uses the switch.
    language = models.CharField(max_length=10, blank=True, editable=False)
    is_active = models.BooleanField("may sign in", default=True)
    is_staff = models.BooleanField("may use the desk", default=False)
    is_barred = models.BooleanField("barred from the boards", default=False, editable=False)
    is_private = models.BooleanField("private profile", default=False, editable=False)
    joined_at = models.DateTimeField(default=timezone.now, editable=False)
    last_visit = models.DateField(default=timezone.localdate, editable=False)

    objects: ClassVar[PlayerManager] = PlayerManager()

    USERNAME_FIELD = "name"
    NAME_FIELDS = ["name", "name_key", "name_skeleton", "is_look_alike"]

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["name_skeleton"],
                condition=Q(name_skeleton__isnull=False, is_look_alike=False),
                name="no_look_alikes",
            )
        ]
        indexes = [
            models.Index(fields=["name_skeleton"], name="names_by_skeleton"),
            models.Index(fields=["last_visit"], condition=Q(name=None), name="guest_visits"),
        ]

    def __str__(self) -> str:
        return self.name or str(_("Guest"))

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.pk is None and self.name:
            self.set_name(self.name)
        super().save(*args, **kwargs)

    def set_name(self, name: str) -> None:
        """Sets NAME_FIELDS."""
        skeleton = names.name_skeleton(name)
        self.is_look_alike &= skeleton == self.name_skeleton
        self.name, self.name_key, self.name_skeleton = name, names.name_key(name), skeleton

    @property
    def is_guest(self) -> bool:
        return self.name is None


class RemovedName(models.Model):
    """A name that a curator took away. Nobody takes it, or one like it, again."""

    name = models.CharField(max_length=names.MOST_CODE_POINTS)
    key = models.TextField(unique=True)
    skeleton = models.TextField(db_index=True)
    # Its player signs in with it until they choose another.
    still_used_by = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="removed_names"
    )

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name


class OutgoingMail(models.Model):
    """A mail that no mail server has accepted yet."""

    address = models.EmailField(max_length=320)
    template = models.CharField(max_length=100)
    context = models.JSONField()
    queued_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(default=timezone.now, db_index=True)
    server_failed = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Mail {self.pk}"
