from django.db import models

from charts.models import KIND_CHOICES
from summandum_site.accounts.models import Player


class SolvedDay(models.Model):
    """A player solved a game's daily chart on its day.

    The attempt cannot tell: where a guest and an account both have one, a merge drops either.
    """

    player = models.ForeignKey(Player, models.CASCADE, related_name="solved_days", db_index=False)
    kind = models.CharField(max_length=20, choices=KIND_CHOICES)
    day = models.DateField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "kind", "day"], name="a_day_counts_once")
        ]

    def __str__(self) -> str:
        return f"{self.player}: {self.kind} on {self.day}"
