from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from leaderboard.models import FastestTime
from summandum_site.accounts.models import Player, RemovedName
from summandum_site.accounts.names import MOST_CODE_POINTS

LONGEST_REMARK = 300


class Report(models.Model):
    """A player's word against a time or, where there is no time, against a name."""

    reporter = models.ForeignKey(Player, models.CASCADE, related_name="reports_made")
    player = models.ForeignKey(Player, models.CASCADE, related_name="reports")
    time = models.ForeignKey(FastestTime, models.CASCADE, null=True, related_name="reports")
    # As the reporter saw it. Empty in the report of a time.
    name = models.CharField(max_length=MOST_CODE_POINTS, blank=True)
    comment = models.CharField(max_length=LONGEST_REMARK, blank=True)
    made_at = models.DateTimeField(default=timezone.now)
    is_open = models.BooleanField(default=True)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["reporter", "time"], name="one_report_a_time"),
            models.UniqueConstraint(
                fields=["reporter", "player", "name"],
                condition=Q(time=None),
                name="one_report_a_name",
            ),
        ]
        indexes = [
            models.Index(
                fields=["player", "time", "made_at"], condition=Q(is_open=True), name="open_reports"
            )
        ]

    def __str__(self) -> str:
        return f"Report of {self.time or self.name}"


class Act(models.TextChoices):
    RELEASE = "release", _("Released a time")
    VOID = "void", _("Voided a time")
    RESTORE = "restore", _("Restored a time")
    DISMISS = "dismiss", _("Dismissed a report")
    RENAME = "rename", _("Removed a name")
    BAR = "bar", _("Barred an account")
    UNBAR = "unbar", _("Lifted a bar")


class Decision(models.Model):
    """A line of the log. It outlives the accounts and the time that it names."""

    act = models.CharField(max_length=7, choices=Act)
    reason = models.CharField(max_length=LONGEST_REMARK)
    curator = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="decisions_made")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="decisions")
    time = models.ForeignKey(FastestTime, models.SET_NULL, null=True, related_name="decisions")
    removed_name = models.OneToOneField(
        RemovedName, models.PROTECT, null=True, related_name="decision"
    )
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]
        default_permissions = ()
        permissions = [("moderate", "Can moderate times and names")]
        verbose_name_plural = "log"

    def __str__(self) -> str:
        return self.get_act_display()


class Queue(Report):
    """Gives the queue its place in the admin."""

    class Meta:
        proxy = True
        default_permissions = ()
        verbose_name_plural = "queue"


class Time(FastestTime):
    """Gives the search for times its place in the admin."""

    class Meta:
        proxy = True
        default_permissions = ()
        verbose_name_plural = "times and players"
