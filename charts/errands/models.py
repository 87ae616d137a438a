from datetime import timedelta

from django.db import models
from django.utils import timezone

# No request waits as long.
LIFETIME = timedelta(minutes=1)
# Outlasts the first compilation. After it, whoever began an errand is taken for dead.
LEASE = timedelta(seconds=20)


class Errand(models.Model):
    """A call of a function. It is in the database, which is all that web and workers share."""

    key = models.CharField(max_length=80, unique=True)
    function = models.CharField(max_length=200)
    arguments = models.JSONField()
    # A new errand takes the place of an earlier one with the same slot.
    slot = models.CharField(max_length=50, blank=True)

    asked_at = models.DateTimeField(default=timezone.now)
    begun_at = models.DateTimeField(null=True)
    done_at = models.DateTimeField(null=True)

    result = models.BinaryField(default=b"")
    refusal = models.TextField(blank=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.function


def current_errands() -> models.QuerySet[Errand]:
    return Errand.objects.filter(asked_at__gt=timezone.now() - LIFETIME)
