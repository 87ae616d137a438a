from datetime import datetime
from typing import Any, Self
from uuid import uuid4

from django.core.exceptions import ValidationError
from django.db import models, transaction
from django.db.models import ProtectedError, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy
from django_stubs_ext import StrOrPromise

from charts.facts import facts_of, only_solution
from game.errors import ChartError
from game.grid import Grade, Grid
from game.kinds import KINDS, load_grid
from game.sizes import Size, dimensions, size_of

KIND_CHOICES = [(kind, gettext_lazy(grid.title)) for kind, grid in KINDS.items()]
GRADE_NAMES: dict[str, StrOrPromise] = {
    Grade.EASY: pgettext_lazy("grade", "Easy"),
    Grade.MEDIUM: pgettext_lazy("grade", "Medium"),
    Grade.HARD: pgettext_lazy("grade", "Hard"),
    Grade.EXPERT: pgettext_lazy("grade", "Expert"),
}
GRADE_CHOICES = [(grade.value, GRADE_NAMES[grade]) for grade in Grade]

WAS_PLAYED = "A chart that a player has opened cannot be deleted."
CLUES_LOCKED = "A player has opened this chart, so its clues cannot change. Edit a copy instead."


class Status(models.TextChoices):
    DRAFT = "draft"
    PUBLISHED = "published"
    RETIRED = "retired"


class Origin(models.TextChoices):
    SHELF = "shelf"
    STARTER = "starter"  # The pool's shipped first stock, which anyone can read in the source.
    POOL = "pool"
    FREE = "free"
    DAILY = "daily"
    RACE = "race"
    RESERVE = "reserve"  # Made for a sprint, and not yet dealt.
    SPRINT = "sprint"
    EVENT = "event"
    OWN = "own"  # Brought by a player. It is unlisted, and never ranked.


# The charts that the site offers to everyone, and those whose slugs lead to a leaderboard.
PUBLIC_ORIGINS = (Origin.SHELF, Origin.DAILY)
RANKED_ORIGINS = (*PUBLIC_ORIGINS, Origin.FREE)
CLUE_FIELDS = ("text", "solution")
PUBLISHED = (Status.PUBLISHED,)
PUBLISHED_OR_RETIRED = (Status.PUBLISHED, Status.RETIRED)


def clues_of(relation: str) -> list[str]:
    """What to defer of a joined chart that is only named. They are most of its row."""
    return [f"{relation}__{field}" for field in CLUE_FIELDS]


def _has_come_out(statuses: tuple[Status, ...], now: datetime, prefix: str = "") -> Q:
    return Q(**{f"{prefix}status__in": statuses}) & (
        Q(**{f"{prefix}publish_at": None}) | Q(**{f"{prefix}publish_at__lte": now})
    )


def _is_out(statuses: tuple[Status, ...], now: datetime) -> Q:
    """Of a chart: both it and its shelf have come out."""
    needs_no_shelf = Q(origin__in=[Origin.FREE, Origin.DAILY, Origin.OWN])
    return _has_come_out(statuses, now) & (_has_come_out(statuses, now, "shelf__") | needs_no_shelf)


class Publishable(models.Model):
    status = models.CharField(max_length=9, choices=Status, default=Status.DRAFT)
    publish_at = models.DateTimeField(
        "publish on",
        null=True,
        blank=True,
        help_text="Once published, stay hidden until this time (UTC). Empty means at once.",
    )
    position = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True

    @property
    def is_scheduled(self) -> bool:
        is_to_come = self.publish_at is not None and self.publish_at > timezone.now()
        return self.status == Status.PUBLISHED and is_to_come


class ShelfQuerySet(models.QuerySet["Shelf"]):
    def published(self) -> Self:
        return self.filter(_has_come_out(PUBLISHED, timezone.now()))


class Shelf(Publishable):
    slug = models.SlugField(unique=True)
    title = models.CharField(max_length=80)
    kind = models.CharField("game", max_length=20, choices=KIND_CHOICES)
    description = models.CharField(max_length=300, blank=True)

    objects = ShelfQuerySet.as_manager()

    class Meta:
        ordering = ["position", "pk"]
        verbose_name_plural = "shelves"

    def __str__(self) -> str:
        return self.title

    def save(self, *args: Any, **kwargs: Any) -> None:
        super().save(*args, **kwargs)
        AtlasRevision.renew()


class ChartQuerySet(models.QuerySet["Chart"]):
    def published(self, now: datetime | None = None) -> Self:
        """The charts that anyone may open."""
        return self.filter(_is_out(PUBLISHED, now or timezone.now()))

    def released(self, now: datetime | None = None) -> Self:
        """The charts whose boards, begun attempts and places in profiles can be reached.

        A shelf's chart that a player has opened stays among them, whatever curators do. One
        that a player brought has no board, and is not among them.
        """
        was_played = Q(origin=Origin.SHELF, last_opened_on__isnull=False)
        is_out = _is_out(PUBLISHED_OR_RETIRED, now or timezone.now())
        return self.filter(is_out | was_played).exclude(origin=Origin.OWN)

    def without_clues(self) -> Self:
        return self.defer(*CLUE_FIELDS)

    def delete(self) -> tuple[int, dict[str, int]]:
        """Raises ProtectedError, and deletes nothing, if a shelf's chart among them was played."""
        with transaction.atomic():
            # Read under a lock, since a player may be opening one now.
            shelved = Chart.objects.filter(pk__in=self.values("pk"), origin=Origin.SHELF)
            openings = list(shelved.select_for_update().values_list("last_opened_on", flat=True))
            if any(openings):
                raise ProtectedError(WAS_PLAYED, set(shelved.exclude(last_opened_on=None)))
            if openings:
                AtlasRevision.renew()
            return super().delete()

    # As on any queryset: `Chart.objects.delete()` must not exist.
    delete.queryset_only = True  # type: ignore[attr-defined]


class Chart(Publishable):
    """Saving proves the one solution that the database insists on."""

    slug = models.SlugField(unique=True, max_length=80)
    shelf = models.ForeignKey(
        Shelf, models.PROTECT, null=True, blank=True, related_name="charts", db_index=False
    )
    origin = models.CharField(max_length=7, choices=Origin, default=Origin.SHELF, editable=False)
    kind = models.CharField("game", max_length=20, choices=KIND_CHOICES)
    text = models.TextField("clues")
    author = models.CharField(max_length=200, blank=True)
    source = models.CharField(max_length=500, blank=True)

    solution = models.JSONField(editable=False)
    rows = models.PositiveSmallIntegerField(editable=False)
    columns = models.PositiveSmallIntegerField(editable=False)
    grade = models.CharField(max_length=6, choices=GRADE_CHOICES, blank=True, editable=False)
    fingerprint = models.CharField(max_length=64, db_index=True, editable=False)

    created_at = models.DateTimeField(default=timezone.now, editable=False)
    # Null until a player opens the chart to play it. From then on its clues are locked.
    last_opened_on = models.DateField(null=True, editable=False)
    was_solved = models.BooleanField(default=False, editable=False)
    # A race's chart becomes a free one when the race is over. Until then only its racers saw it.
    raced_until = models.DateTimeField(null=True, editable=False)

    objects = ChartQuerySet.as_manager()

    class Meta:
        ordering = ["position", "pk"]
        indexes = [
            models.Index(fields=["shelf", "position"], name="charts_in_order"),
            models.Index(fields=["origin", "kind", "rows", "grade"], name="charts_by_origin"),
        ]
        constraints = [
            models.CheckConstraint(
                condition=Q(origin=Origin.SHELF, shelf__isnull=False)
                | (~Q(origin=Origin.SHELF) & Q(shelf__isnull=True)),
                name="only_shelf_charts_have_a_shelf",
            ),
            models.UniqueConstraint(
                fields=["fingerprint"],
                condition=Q(origin=Origin.SHELF),
                name="a_chart_is_on_one_shelf",
                violation_error_message="This chart is already on a shelf.",
            ),
            models.UniqueConstraint(
                fields=["kind", "publish_at"],
                condition=Q(origin=Origin.DAILY),
                name="one_daily_chart_a_day",
            ),
        ]

    def __str__(self) -> str:
        return f"{gettext(KINDS[self.kind].title)} {self.dimensions}"

    def save(self, *args: Any, is_proved: bool = False, **kwargs: Any) -> None:
        """Changed clues are proved again, unless the caller has, and locked ones are refused."""
        with transaction.atomic():
            stored = Chart.objects.select_for_update().filter(pk=self.pk).first()
            if stored is None:
                if self.solution is None:
                    self._prove()
            else:
                if self.slug != stored.slug:
                    raise ValidationError({"slug": "A chart’s slug never changes."})
                # Players may have come since this instance was read.
                self.last_opened_on, self.was_solved = stored.last_opened_on, stored.was_solved
                if (self.kind, self.text) != (stored.kind, stored.text):
                    if stored.is_locked:
                        raise ValidationError({"text": CLUES_LOCKED})
                    if not is_proved:
                        self._prove()
            super().save(*args, **kwargs)
            if self.shelf_id:
                AtlasRevision.renew()

    def get_absolute_url(self) -> str:
        return reverse("chart", args=[self.slug])

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        return Chart.objects.filter(pk=self.pk).delete()

    def _prove(self) -> None:
        """Work out all that follows from the clues, or raise ValidationError."""
        try:
            facts = facts_of(self.grid, only_solution(self.grid), self.grid.grade())
        except ChartError as error:
            raise ValidationError({"text": str(error)}) from error
        for field, value in facts.items():
            setattr(self, field, value)

    @property
    def grid(self) -> Grid:
        return load_grid(self.kind, self.text)

    @property
    def size(self) -> int:
        return max(self.rows, self.columns)

    @property
    def shape(self) -> Size:
        """The size to ask for, to get another like it."""
        return size_of(self.columns, self.rows)

    @property
    def dimensions(self) -> str:
        return dimensions(self.shape)

    @property
    def is_locked(self) -> bool:
        return self.last_opened_on is not None

    @property
    def can_be_taken_away(self) -> bool:
        """Nobody prints or saves today's daily chart, or a race's, sprint's or event's."""
        is_today = self.publish_at is not None and self.publish_at.date() >= timezone.localdate()
        return self.allows_hints and not (self.origin == Origin.DAILY and is_today)

    @property
    def has_own_board(self) -> bool:
        return self.origin not in {Origin.SPRINT, Origin.EVENT}

    @property
    def allows_hints(self) -> bool:
        """An event may allow them all the same."""
        return self.origin not in {Origin.RACE, Origin.SPRINT, Origin.EVENT}


class Shipment(models.Model):
    """A shipped file that was added once, and so never again, whatever curators did since."""

    name = models.CharField(max_length=50, primary_key=True)

    def __str__(self) -> str:
        return self.name


class AtlasRevision(models.Model):
    """One row, which changes with anything that the atlas shows to everyone."""

    token = models.UUIDField(default=uuid4)

    def __str__(self) -> str:
        return self.token.hex

    @classmethod
    def renew(cls) -> None:
        if not cls.objects.update(token=uuid4()):
            cls.objects.get_or_create(pk=1)
