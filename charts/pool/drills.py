"""The drills for each idea, made ahead of time and dealt only once."""

import secrets
from collections import Counter
from collections.abc import Iterator

from django.conf import settings
from django.db import transaction

from charts.errands.asking import take_or_restock
from charts.facts import fingerprint
from charts.games.course import course_of
from charts.models import Origin
from charts.pool.models import Drill
from charts.pool.stock import has_twin
from game.errors import ChartError
from game.exercises import find_exercises
from game.kinds import KINDS, write_grid

BATCH = 10
# The rarest idea comes up in about one chart in ten.
MOST_TRIES = 500
# A longer argument is more than a learner can find, or will read.
MOST_FACTS = 10


def make_drill(kind: str, idea: str) -> Drill:
    """Add one to the stock. Never call it in a request."""
    course = course_of(kind)
    grade = course.lessons[idea].grade
    for _ in range(MOST_TRIES):
        grid = KINDS[kind].generate(course.drill_size, grade, secrets.randbits(128))
        if fit := [e for e in find_exercises(grid, idea) if len(e.step.facts) <= MOST_FACTS]:
            # Late in a solve there is nothing left to search.
            exercise = secrets.choice(fit[: len(fit) // 2 + 1])
            return Drill.objects.create(
                kind=kind,
                idea=idea,
                text=write_grid(grid),
                fingerprint=fingerprint(grid),
                entries=exercise.entries,
                solution=exercise.solve(),
            )
    raise ChartError(f"No new {grade} chart needs the idea {idea}.")


def make_batch(kind: str, idea: str) -> bytes:
    """An errand, for a request that found none. It makes few, since someone is waiting."""
    for _ in range(3):
        make_drill(kind, idea)
    return b""


def fill() -> Iterator[Drill]:
    """Add drills of whichever idea is shortest of them until the stock is full, giving each."""
    Drill.objects.filter(has_twin(*Origin)).delete()
    ideas = [(kind, idea) for kind in KINDS for idea in course_of(kind).lessons]
    while True:
        stock = Counter(Drill.objects.values_list("kind", "idea"))
        scarcest = min(ideas, key=stock.__getitem__)
        if stock[scarcest] >= BATCH * settings.POOL_SIZE:
            return
        yield make_drill(*scarcest)


def deal(kind: str, idea: str) -> Drill:
    """Call it outside a transaction. With none in stock it raises NotReady."""
    drill: Drill = take_or_restock(lambda: _take(kind, idea), make_batch, kind=kind, idea=idea)
    return drill


@transaction.atomic
def _take(kind: str, idea: str) -> Drill | None:
    # A curator may shelve charts of any size.
    fit = Drill.objects.filter(kind=kind, idea=idea).exclude(has_twin(*Origin))
    if drill := fit.select_for_update(skip_locked=True).first():
        Drill.objects.filter(pk=drill.pk).delete()
    return drill
