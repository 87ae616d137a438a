from datetime import timedelta

from django.utils import timezone

from charts.desk import job_runner
from charts.desk.models import Job, State, Submission
from summandum_site.base.celery import app, enqueue

# A job that is only slow, as during a first compilation, comes to no harm by a second run.
SILENCE = timedelta(seconds=45)
LIFETIME = timedelta(days=7)


@app.task
def run_job(pk: int) -> None:
    if job_runner.run(pk):
        enqueue(run_job, pk)


@app.task
def resume_jobs() -> None:
    """For jobs whose message was lost, or whose worker was killed."""
    now = timezone.now()
    silent = Job.objects.filter(state=State.WORKING, active_at__lt=now - SILENCE)
    for pk in list(silent.values_list("pk", flat=True)):
        if silent.filter(pk=pk).update(active_at=now):
            enqueue(run_job, pk)


@app.task
def remove_old_jobs() -> None:
    old = Job.objects.filter(active_at__lt=timezone.now() - LIFETIME)
    old.exclude(state=State.WORKING).delete()
    Submission.objects.filter(made_at__lt=timezone.now() - LIFETIME).delete()
