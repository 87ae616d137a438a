from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone

from charts.games import DISCIPLINES
from charts.games.game import Discipline
from charts.models import Chart
from leaderboard.models import FastestTime
from summandum_site.accounts.models import Player


class Sprint(models.Model):
    """Only `leaderboard.sprints.running` writes it."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    player = models.ForeignKey(Player, models.CASCADE, related_name="sprints", db_index=False)
    discipline_key = models.CharField(max_length=24)
    # In the order of play. Once it is over, only those that were reached.
    chart_ids = models.JSONField()
    # One for each chart that is behind the player, and null for one that did not count.
    times_ms = models.JSONField(default=list)
    # The chart in play or next to open. Null once the sprint is over.
    current = models.OneToOneField(Chart, models.PROTECT, null=True, related_name="+")
    result_ms = models.PositiveBigIntegerField(null=True)
    # The chart of the median time, under which the result is claimed.
    median = models.OneToOneField(Chart, models.PROTECT, null=True, related_name="+")
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                fields=["player"], condition=models.Q(ended_at=None), name="one_open_sprint"
            )
        ]
        indexes = [models.Index(fields=["player", "started_at"], name="sprints_in_order")]

    def __str__(self) -> str:
        return f"{self.player} in {self.discipline_key}"

    def get_absolute_url(self) -> str:
        return reverse("sprint", args=[self.pk])

    @property
    def discipline(self) -> Discipline:
        return DISCIPLINES[self.discipline_key]

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None

    @property
    def number(self) -> int | None:
        """Of the current chart, counted from 1."""
        return None if self.is_over else len(self.times_ms) + 1

    def claim(self) -> FastestTime | None:
        claims = FastestTime.objects.filter(player=self.player_id, chart=self.median_id)
        return claims.select_related("player").first() if self.median_id else None
