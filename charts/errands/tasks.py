from datetime import timedelta

from django.db.models import Q
from django.utils import timezone
from django.utils.module_loading import import_string

from charts.errands.models import Errand
from game.errors import ChartError
from summandum_site.celery import app

# An errand that is only slow comes to no harm by a second run.
SILENCE = timedelta(seconds=20)
# By then no request waits for it.
LIFETIME = timedelta(minutes=1)
FAILED = "The worker could not do this. Its log may say why."


@app.task
def run_errand(pk: str) -> None:
    now = timezone.now()
    undone = Errand.objects.filter(pk=pk, result=None, refusal="", asked_at__gt=now - LIFETIME)
    idle = undone.filter(Q(started_at=None) | Q(started_at__lt=now - SILENCE))
    if not (idle.update(started_at=now) and (errand := undone.first())):
        return
    try:
        undone.update(result=import_string(errand.function)(**errand.arguments))
    except ChartError as error:
        undone.update(refusal=str(error))
    except Exception:
        undone.update(refusal=FAILED)
        raise


@app.task
def remove_old_errands() -> None:
    Errand.objects.filter(asked_at__lt=timezone.now() - LIFETIME).delete()
