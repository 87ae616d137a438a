from django.db import models


class Day(models.Model):
    """A UTC day's totals. They name nobody, so they outlive the players that they count."""

    date = models.DateField(primary_key=True)
    # Those who solved at least one chart.
    players = models.PositiveIntegerField()
    solves = models.PositiveIntegerField()
    claims = models.PositiveIntegerField()
    counted_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.date)
