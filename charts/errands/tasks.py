"""The worker's side of an errand. One that is only slow comes to no harm by a second run."""

import logging
from typing import Any

from django.conf import settings
from django.db.models import Q
from django.utils import timezone
from django.utils.module_loading import import_string
from django.utils.translation import gettext_noop

from charts.errands.models import LEASE, LIFETIME, Errand, current_errands
from game.errors import ChartError
from summandum_site.base.celery import app

logger = logging.getLogger(__name__)

FAILED = gettext_noop("The worker could not do this. Its log may say why.")


@app.task
def run_errands() -> None:
    while run_next():
        pass


def run_next() -> bool:
    """Run the errand that has waited longest. False if there is none."""
    now = timezone.now()
    undone = current_errands().filter(done_at=None)
    waiting = undone.filter(Q(begun_at=None) | Q(begun_at__lte=now - LEASE))
    errand = waiting.order_by("pk").first()
    # Of two workers, only one changes the row.
    if errand and waiting.filter(pk=errand.pk).update(begun_at=now):
        undone.filter(pk=errand.pk).update(**_outcome(errand), done_at=timezone.now())
    return errand is not None


def _outcome(errand: Errand) -> dict[str, Any]:
    try:
        if errand.function not in settings.ERRANDS:
            raise LookupError("It is not in the setting ERRANDS.")
        return {"result": import_string(errand.function)(**errand.arguments)}
    except ChartError as error:
        return {"refusal": str(error)}
    except Exception:
        logger.exception("The errand %s failed.", errand)
        return {"refusal": FAILED}


@app.task
def remove_old_errands() -> None:
    Errand.objects.filter(asked_at__lte=timezone.now() - LIFETIME).delete()
