from django.db import models

from summandum_site.accounts.models import Player

FIRST_CHART = "start"


class Study(models.Model):
    """How far a player is with one topic of a game: an idea, or `FIRST_CHART`."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="studies", db_index=False)
    kind = models.CharField(max_length=20)
    topic = models.CharField(max_length=20)
    finished_at = models.DateTimeField(null=True)
    drills_solved = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "kind", "topic"], name="one_study_a_topic")
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.kind} {self.topic}"
