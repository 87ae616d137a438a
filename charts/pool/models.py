from django.db import models

from game.exercises import Exercise
from game.kinds import load_grid


class Drill(models.Model):
    """An exercise in stock. Its clues are never a `Chart`, so nobody has an attempt at them."""

    kind = models.CharField(max_length=20)
    idea = models.CharField(max_length=20)
    text = models.TextField()
    fingerprint = models.CharField(max_length=64)
    entries = models.JSONField()
    solution = models.JSONField()

    def __str__(self) -> str:
        return f"{self.kind} {self.idea}"

    @property
    def exercise(self) -> Exercise:
        return Exercise(load_grid(self.kind, self.text), self.entries)
