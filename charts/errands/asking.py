"""The request's side of an errand. The edge runs the request again until the result is there.

Only the request that asked knows the errand's id, so a result has no address to leak from.
"""

from collections.abc import Callable
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.utils import timezone

from charts.errands.models import Errand
from charts.errands.tasks import remove_old_errands, run_errand
from game.errors import ChartError
from summandum_site.celery import enqueue
from summandum_site.edge.exchange import NotReady, once

# For each function. It bounds what is stored, and the line in front of the workers.
MOST_AT_ONCE = 20
QUEUE_AGAIN_AFTER = timedelta(seconds=5)
BUSY = "The site is busy, and could not finish this in time. Try again shortly."
REPLACED = "A later request took the place of this one."


def ask_worker(
    function: Callable[..., bytes], *, is_quick: bool = False, slot: str = "", **arguments: Any
) -> bytes:
    """What a module's `function` gives for these JSON arguments, or its ChartError.

    Raises NotReady meanwhile, so call it outside any transaction, and once in a request.
    Work that `is_quick` takes no longer than a page, so it is done here and needs no worker.
    """
    if is_quick:
        return function(**arguments)
    name = f"{function.__module__}.{function.__name__}"
    pk = once("errand", lambda: _order(name, arguments, slot))
    errands = Errand.objects.filter(pk=pk)
    found = errands.values_list("result", "refusal", "queued_at").first()
    if found is None:
        raise ChartError(REPLACED)
    result, refusal, queued_at = found
    if result is None and not refusal:
        # Its message may have been lost, or its worker killed.
        if timezone.now() - queued_at > QUEUE_AGAIN_AFTER:
            errands.update(queued_at=timezone.now())
            enqueue(run_errand, str(pk))
        raise NotReady(BUSY)
    errands.delete()
    if result is None:
        raise ChartError(refusal)
    return bytes(result)


def _order(function: str, arguments: dict[str, Any], slot: str) -> UUID:
    remove_old_errands()
    alike = Errand.objects.filter(function=function)
    if slot:
        alike.filter(slot=slot).delete()
    if alike.count() >= MOST_AT_ONCE:
        raise NotReady(BUSY)
    errand = Errand.objects.create(function=function, arguments=arguments, slot=slot)
    enqueue(run_errand, str(errand.pk))
    return errand.pk
