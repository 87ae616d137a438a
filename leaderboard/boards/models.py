"""Summaries of the listed times. `tallies` and `bests` write them, and `rebuild` remakes them."""

from uuid import uuid4

from django.db import models

from charts.models import Chart, Shelf
from summandum_site.accounts.models import Player


class TimeBucket(models.Model):
    """How many of a chart's listed times fall in a short span."""

    chart = models.ForeignKey(Chart, models.CASCADE, related_name="+", db_index=False)
    start_ms = models.IntegerField()
    times = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["chart", "start_ms"], name="one_bucket")]

    def __str__(self) -> str:
        return f"{self.times} from {self.start_ms} ms"


class HeldRecord(models.Model):
    """Who holds a chart's record. Finding thousands of them among the times takes too long."""

    chart = models.OneToOneField(Chart, models.CASCADE, primary_key=True, related_name="held")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    time_id = models.BigIntegerField()

    def __str__(self) -> str:
        return f"{self.player} on {self.chart}"


class CountedChart(models.Model):
    """The shelf whose tallies hold a chart's times now. It changes only under the board's lock.

    So claims stay right between a curator's move and the recount that follows it.
    """

    chart = models.OneToOneField(Chart, models.CASCADE, primary_key=True, related_name="counted")
    shelf = models.ForeignKey(Shelf, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"{self.chart} on {self.shelf}"


class ShelfTally(models.Model):
    """A player's listed times on the published charts of a shelf."""

    shelf = models.ForeignKey(Shelf, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    charts = models.IntegerField()
    total_ms = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "shelf"], name="one_tally")]
        indexes = [
            models.Index(fields=["shelf", "-charts", "total_ms", "player"], name="tallies_in_order")
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.shelf}"


class SprintBoard(models.Model):
    """A discipline's board for all time or for one week, and the row that each change locks."""

    key = models.CharField(max_length=36, primary_key=True)
    revision = models.UUIDField(default=uuid4)
    players = models.IntegerField(default=0)

    def __str__(self) -> str:
        return self.key


class BestResult(models.Model):
    """A player's best listed result on a sprint board. It repeats what ranking needs."""

    board = models.ForeignKey(SprintBoard, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    time_id = models.BigIntegerField()
    time_ms = models.PositiveBigIntegerField()
    finished_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "board"], name="one_best_result")]
        indexes = [
            models.Index(
                fields=["board", "time_ms", "finished_at", "time_id"], name="bests_in_order"
            )
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.board_id}"


class ResultBucket(models.Model):
    """How many of a sprint board's results fall in a short span."""

    board = models.ForeignKey(SprintBoard, models.CASCADE, related_name="+", db_index=False)
    start_ms = models.IntegerField()
    times = models.IntegerField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["board", "start_ms"], name="one_result_bucket")
        ]

    def __str__(self) -> str:
        return f"{self.times} from {self.start_ms} ms"
