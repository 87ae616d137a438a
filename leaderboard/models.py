from typing import Self
from uuid import uuid4

from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from charts.models import Chart
from leaderboard.logs import LogField
from leaderboard.verdict import Flag, Hold
from summandum_site.accounts.models import Player


class Attempt(models.Model):
    """A player's one attempt at a chart, from the first sight of its clues to the first solve."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    player = models.ForeignKey(Player, models.CASCADE, related_name="attempts", db_index=False)
    chart = models.ForeignKey(Chart, models.CASCADE, related_name="attempts", db_index=False)
    # The first page load that opened it. Null while the clues have been shown only outside play.
    page = models.UUIDField(null=True)
    opened_at = models.DateTimeField()
    # Seen only at the desk, so it neither locks the clues nor counts in the chart's statistics.
    by_curator = models.BooleanField(default=False)

    assisted = models.BooleanField(default=False)
    interrupted = models.BooleanField(default=False)
    discontinuous = models.BooleanField(default=False)

    finished_at = models.DateTimeField(null=True)
    # These two are kept only for an accepted solve.
    time_ms = models.PositiveBigIntegerField(null=True)
    late = models.BooleanField(default=False)
    # Others see it only through a claim. Null where a browser reported the solve without its moves.
    moves = LogField(null=True)
    # The browser's word for a solve that was not accepted. Only its player ever sees it.
    local_time_ms = models.PositiveBigIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "chart"], name="one_attempt_a_chart")
        ]
        indexes = [
            models.Index(
                fields=["chart", "by_curator", "time_ms", "finished_at"], name="attempts_by_time"
            ),
            models.Index(
                fields=["finished_at", "player"],
                condition=models.Q(finished_at__isnull=False),
                name="solves_by_day",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.chart.slug}"

    @property
    def is_solved(self) -> bool:
        return self.finished_at is not None

    @property
    def is_played(self) -> bool:
        """False for a chart that was only printed, saved for offline or seen at the desk."""
        return self.page is not None or self.is_solved

    @property
    def flags(self) -> frozenset[Flag]:
        return frozenset(flag for flag in Flag if getattr(self, flag))

    def add_flags(self, flags: frozenset[Flag]) -> None:
        for flag in flags:
            setattr(self, flag, True)

    @property
    def reason(self) -> Flag | None:
        """Why the time stays local."""
        return next((flag for flag in Flag if getattr(self, flag)), None)

    @property
    def mode(self) -> str:
        if self.is_solved:
            return "practice"
        return "local" if self.reason else "timed"


class TimeStatus(models.TextChoices):
    LISTED = "listed"
    HELD = "held"
    VOIDED = "voided"
    BARRED = "barred"  # Would be listed, but its player is barred.


HOLD_CHOICES = [
    (Hold.TOO_FAST.value, _("Under 200 ms a cell.")),
    (Hold.FAR_UNDER_RECORD.value, _("Under a third of the previous record.")),
    (Hold.COPIED.value, _("Entered line by line, with hardly a pause, as an answer is copied.")),
]


class FastestTimeQuerySet(models.QuerySet["FastestTime"]):
    def listed(self) -> Self:
        return self.filter(status=TimeStatus.LISTED)


class FastestTime(models.Model):
    """A claimed solve. It repeats what ranking needs of its attempt, so that one index serves.

    A sprint's result is one too. It has a `discipline`, and the attempt of its median time.
    Only `leaderboard.boards.claims` writes it.
    """

    attempt = models.OneToOneField(Attempt, models.CASCADE, related_name="claim")
    chart = models.ForeignKey(Chart, models.CASCADE, related_name="times", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="times", db_index=False)
    time_ms = models.PositiveBigIntegerField()
    finished_at = models.DateTimeField()
    claimed_at = models.DateTimeField(default=timezone.now)
    status = models.CharField(max_length=6, choices=TimeStatus, default=TimeStatus.LISTED)
    discipline = models.CharField(max_length=24, null=True)  # noqa: DJ001
    held_because = models.CharField(max_length=80, choices=HOLD_CHOICES, blank=True)

    objects = FastestTimeQuerySet.as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "chart"], name="one_time_a_chart")]
        indexes = [
            models.Index(
                fields=["chart", "status", "time_ms", "finished_at", "id"], name="times_in_order"
            ),
            models.Index(
                fields=["claimed_at"], condition=models.Q(status="held"), name="held_times"
            ),
            models.Index(
                fields=["status", "player"],
                condition=models.Q(discipline__isnull=False),
                name="sprint_results",
            ),
            models.Index(fields=["claimed_at"], name="claims_by_day"),
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.chart.slug}"

    @property
    def board_url(self) -> str:
        if self.discipline:
            return reverse("sprint-board", args=[self.discipline])
        return reverse("leaderboard", args=[self.chart.slug])

    @property
    def is_listed(self) -> bool:
        return self.status == TimeStatus.LISTED

    @property
    def is_held(self) -> bool:
        return self.status == TimeStatus.HELD

    @property
    def is_voided(self) -> bool:
        """Taken off the board by a curator, by itself or with all its player's times."""
        return self.status in {TimeStatus.VOIDED, TimeStatus.BARRED}


class Board(models.Model):
    """The summary of a chart's listed times, and the row that every change to them locks.

    A chart has none until its first claim.
    """

    chart = models.OneToOneField(Chart, models.CASCADE, primary_key=True, related_name="board")
    # Whatever is cached of the board has this in its key.
    revision = models.UUIDField(default=uuid4)
    claims = models.PositiveIntegerField(default=0)
    record = models.OneToOneField(FastestTime, models.SET_NULL, null=True, related_name="record_of")
    # Here, since the query that waits for this row's lock could not join a record that came since.
    record_ms = models.PositiveBigIntegerField(null=True)

    def __str__(self) -> str:
        return f"Board of {self.chart.slug}"
