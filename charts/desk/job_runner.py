"""What a worker does with a job.

Each step is saved together with the job's count, and only if that count is still the one that
the step began from. So two runs of one job add nothing twice: the slower one just ends.

A run is one turn of a few seconds, so that no job keeps a worker from those who wait for it.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from time import monotonic
from typing import Any

from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from charts.desk import arranging, importing
from charts.desk.importing import File
from charts.desk.models import Candidate, Job, State
from charts.making import generate_chart
from charts.models import Shelf
from game.errors import ChartError
from game.grid import EASY_TO_HARD, Grade

MOST_FRUITLESS_STARTS = 8
MOST_CLASHES = 10
SECONDS_A_STEP = 0.3
SECONDS_A_TURN = 2
GAVE_UP = "The worker stopped on this job again and again. Its log may say why."


class OvertakenError(Exception):
    """Another run is ahead, or the job is gone."""


def run(pk: int) -> bool:
    """Take a turn at the job, and say whether it needs another."""
    working = Job.objects.filter(pk=pk, state=State.WORKING)
    working.update(fruitless_starts=F("fruitless_starts") + 1, active_at=timezone.now())
    if (job := working.select_related("shelf").first()) is None:
        return False
    with suppress(OvertakenError, Shelf.DoesNotExist):
        try:
            if job.fruitless_starts > MOST_FRUITLESS_STARTS:
                raise ChartError(GAVE_UP)
            if job.is_import:
                _check(job)
            elif job.shelf:
                _generate(job, job.shelf)
        except ChartError as error:
            _record(job, state=State.FAILED, error=str(error))
        return job.state == State.WORKING
    return False


def _unchanged(job: Job) -> QuerySet[Job]:
    return Job.objects.filter(pk=job.pk, state=State.WORKING, done=job.done)


def _record(job: Job, **changes: Any) -> None:
    if not _unchanged(job).update(active_at=timezone.now(), **changes):
        raise OvertakenError
    for name, value in changes.items():
        setattr(job, name, value)


def _advance(job: Job, steps: int, last_state: State) -> None:
    done = job.done + steps
    state = last_state if done == job.total else State.WORKING
    _record(job, done=done, state=state, fruitless_starts=0)


def _check(job: Job) -> None:
    began = monotonic()
    files = [File(upload.name, bytes(upload.data)) for upload in job.uploads.all()]
    if not files:
        raise OvertakenError
    readings = importing.read_files(files, author=job.author, source=job.source)
    if job.shelf:
        _record(job, total=len(readings), kind=job.shelf.kind)
    else:
        shelf = importing.describe_new_shelf(files[0], job.new_shelf.get("title", ""))
        _record(job, total=len(readings), kind=importing.first_kind(readings), new_shelf=shelf)
    verdicts = importing.judge(readings[job.done :], kind=job.kind, earlier=job.candidates.all())
    # Each turn reads the files anew, which must stay a small part of it.
    turn_ends = monotonic() + max(SECONDS_A_TURN, 4 * (monotonic() - began))
    for step in _in_steps(verdicts):
        for candidate in step:
            candidate.job = job
        with transaction.atomic():
            _advance(job, len(step), State.CHECKED)
            Candidate.objects.bulk_create(step)
        if monotonic() > turn_ends:
            return


def _in_steps(candidates: Iterable[Candidate]) -> Iterator[list[Candidate]]:
    step, began = [], monotonic()
    for candidate in candidates:
        step.append(candidate)
        if monotonic() - began > SECONDS_A_STEP:
            yield step
            step, began = [], monotonic()
    if step:
        yield step


def _generate(job: Job, shelf: Shelf) -> None:
    grades = [Grade(job.grade)] if job.grade else EASY_TO_HARD
    clashes, done_before, turn_ends = 0, job.done, monotonic() + SECONDS_A_TURN
    while job.done < job.total and (job.done == done_before or monotonic() < turn_ends):
        chart = generate_chart(job.kind, job.shape, grades[job.done * len(grades) // job.total])
        try:
            with transaction.atomic():
                arranging.append(shelf, [chart])
                _advance(job, 1, State.DONE)
        except IntegrityError:  # Another job shelved the same small chart a moment ago.
            if (clashes := clashes + 1) > MOST_CLASHES:
                raise
