from uuid import uuid4

from django.db import models
from django.utils import timezone


class Errand(models.Model):
    """A call of a function. It is in the database, which is all that web and workers share."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    function = models.CharField(max_length=200)
    arguments = models.JSONField()
    # A new errand takes the place of an earlier one with the same slot.
    slot = models.CharField(max_length=50, blank=True)

    asked_at = models.DateTimeField(default=timezone.now)
    queued_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True)

    # Once it is done it has one of these.
    result = models.BinaryField(null=True)
    refusal = models.TextField(blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.function
