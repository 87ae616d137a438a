import json
import zlib
from typing import Any

from django.db import models

from charts.models import Chart
from summandum_site.accounts.models import Player

TimedAction = list[Any]
"""`[ms, action]`, as in the browser's saves."""


class Save(models.Model):
    """One history of a player's moves at a chart. It only grows."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="saves", db_index=False)
    chart = models.ForeignKey(Chart, models.CASCADE, related_name="saves")
    # Made up by the browser that began it.
    key = models.SlugField(max_length=32, db_index=False)
    length = models.PositiveIntegerField(default=0)
    spent_ms = models.PositiveBigIntegerField(default=0)
    saved_at = models.DateTimeField()
    # It stays, so that its device learns that the player went on with another.
    is_dropped = models.BooleanField(default=False)
    packed = models.BinaryField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "chart", "key"], name="one_save_a_key")
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.chart.slug}"

    @property
    def actions(self) -> list[TimedAction]:
        actions: list[TimedAction] = json.loads(zlib.decompress(self.packed))
        return actions
