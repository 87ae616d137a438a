"""What a curator does with a job: start it, accept its preview, or stop it."""

from collections.abc import Iterable, Sequence

from django.db import IntegrityError, transaction
from django.utils import timezone

from charts.desk import arranging, importing
from charts.desk.importing import OVERTAKEN, File
from charts.desk.models import Candidate, Job, State, Upload
from charts.desk.tasks import run_job
from charts.models import Chart
from frontend.desk.clues import note_shown
from game.errors import ChartError
from summandum_site.base.celery import enqueue


@transaction.atomic
def start(job: Job, files: Iterable[File] = ()) -> Job:
    job.save()
    Upload.objects.bulk_create(Upload(job=job, name=name, data=data) for name, data in files)
    enqueue(run_job, job.pk)
    return job


def accept(job: Job, *, skip_refused: bool) -> None:
    """Shelve a checked import, once however often it is asked, or raise ChartError."""
    if job.state != State.CHECKED:
        return
    # Read before the transaction, which on SQLite keeps players' writes waiting.
    candidates = list(job.candidates.all())
    charts = importing.good_charts(candidates, onto_new_shelf=job.shelf_id is None)
    try:
        with transaction.atomic():
            checked = Job.objects.select_for_update().filter(pk=job.pk, state=State.CHECKED)
            if not (locked := checked.first()):
                return
            if not charts or (len(charts) < len(candidates) and not skip_refused):
                raise ChartError("Nothing was imported, as charts were refused.")
            _shelve(locked, charts)
    except IntegrityError as error:
        _refuse_shelved(job)
        raise ChartError(OVERTAKEN) from error


def accept_stored(pk: int, skip_refused: bool) -> bytes:
    """`accept`, as an errand."""
    if job := Job.objects.filter(pk=pk).first():
        accept(job, skip_refused=skip_refused)
    return b""


def _shelve(job: Job, charts: Sequence[Chart]) -> None:
    job.shelf = job.shelf or arranging.create_shelf(kind=job.kind, **job.new_shelf)
    arranging.append(job.shelf, charts)
    note_shown(job.curator, charts)
    job.state, job.done, job.active_at = State.DONE, len(charts), timezone.now()
    job.save()
    job.candidates.all().delete()
    job.uploads.all().delete()


def _refuse_shelved(job: Job) -> None:
    good = {each.fields["fingerprint"]: each for each in job.candidates.filter(refusal="")}
    refusals = importing.find_shelved(good)
    for key, refusal in refusals.items():
        good[key].refusal = refusal
    Candidate.objects.bulk_update([good[key] for key in refusals], ["refusal"], batch_size=200)


def stop(job: Job) -> None:
    """Generated charts stay. Of an import, nothing does."""
    unfinished = Job.objects.filter(pk=job.pk).exclude(state=State.DONE)
    with transaction.atomic():
        # Locked first, or a worker could add verdicts between the deletions.
        if unfinished.select_for_update().first():
            unfinished.delete()
