from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.text import capfirst

from charts.models import GRADE_CHOICES, KIND_CHOICES, Chart, Shelf
from game.sizes import Size, size_of


class Work(models.TextChoices):
    IMPORT = "import"
    GENERATE = "generate"


class State(models.TextChoices):
    WORKING = "working"
    CHECKED = "checked"  # An import whose preview waits for the curator.
    DONE = "done"
    FAILED = "failed"


class Job(models.Model):
    """Work for Celery. All that it needs is in the database, so any worker can carry it on."""

    work = models.CharField(max_length=8, choices=Work)
    curator = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="jobs")
    # An import makes its new shelf only together with its charts, from `new_shelf`.
    shelf = models.ForeignKey(Shelf, models.CASCADE, null=True, related_name="jobs")
    new_shelf = models.JSONField(default=dict)
    kind = models.CharField(max_length=20, choices=KIND_CHOICES, blank=True)

    # What to generate. No grade means easy to hard, and no columns as many as `size`, the rows.
    size = models.PositiveSmallIntegerField(default=0)
    columns = models.PositiveSmallIntegerField(null=True)
    grade = models.CharField(max_length=6, choices=GRADE_CHOICES, blank=True)
    # The credit for imported charts that bring none.
    author = models.CharField(max_length=200, blank=True)
    source = models.CharField(max_length=500, blank=True)

    state = models.CharField(max_length=7, choices=State, default=State.WORKING)
    error = models.TextField(blank=True)
    done = models.PositiveIntegerField(default=0)
    total = models.PositiveIntegerField(default=0)
    fruitless_starts = models.PositiveSmallIntegerField(default=0)
    active_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]
        default_permissions = ()

    def __str__(self) -> str:
        verb = "Import" if self.is_import else "Generate"
        title = self.shelf.title if self.shelf else self.new_shelf.get("title")
        return f"{verb} onto “{title}”" if title else f"{verb} onto a new shelf"

    def get_absolute_url(self) -> str:
        return reverse("admin:desk_job", args=[self.pk])

    @property
    def shape(self) -> Size:
        return size_of(self.columns or self.size, self.size)

    @property
    def is_import(self) -> bool:
        return self.work == Work.IMPORT

    @property
    def progress(self) -> str:
        if self.state == State.CHECKED:
            return "Checked, and not saved yet"
        if self.state == State.FAILED:
            return self.error
        if self.done:
            return f"{'Checked' if self.is_import else 'Made'} {self.done:,} of {self.total:,}"
        return "Starting" if self.fruitless_starts else "Waiting for a worker"


class Upload(models.Model):
    """A file of an import. Pasted text has no name."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="uploads")
    name = models.CharField(max_length=255, blank=True)
    data = models.BinaryField()

    class Meta:
        ordering = ["pk"]
        default_permissions = ()

    def __str__(self) -> str:
        return self.name or "Pasted text"


class Candidate(models.Model):
    """One chart of an import, with its verdict. The command uses these without saving them."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="candidates")
    place = models.TextField()
    refusal = models.TextField(blank=True)
    # A Chart's fields: all for a good one, the clues for a refused one, none for an unreadable one.
    fields = models.JSONField(default=dict)
    two_solutions = models.JSONField(default=list)

    class Meta:
        ordering = ["pk"]
        default_permissions = ()

    def __str__(self) -> str:
        return self.place

    def as_chart(self) -> Chart:
        return Chart(**self.fields)

    @property
    def heading(self) -> str:
        """A file's name keeps its case."""
        return capfirst(self.place) if self.place.startswith("chart ") else self.place

    @property
    def verdict(self) -> str:
        if self.refusal:
            return self.refusal
        chart = self.as_chart()
        return f"{chart}, one solution, {chart.grade or 'needs a trial'}."

    @property
    def differing_cells(self) -> list[int]:
        pairs = zip(*self.two_solutions, strict=True)
        return [cell for cell, (first, second) in enumerate(pairs) if first != second]


class Submission(models.Model):
    """A form that was acted on, and where that led. The same form again only leads there."""

    digest = models.CharField(max_length=64, primary_key=True)
    location = models.TextField()
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.location
