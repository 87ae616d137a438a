"""The request's side of an errand. The edge runs the request again until the result is there.

Call these outside any transaction. Only a request knows a key, so a result has no address.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, TypeVar
from uuid import uuid4

from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext

from charts.errands import standby
from charts.errands.models import LEASE, Errand, current_errands
from charts.errands.tasks import FAILED, remove_old_errands, run_errands
from game.errors import ChartError
from summandum_site.base.cache import redis_is_away
from summandum_site.base.celery import send_task
from summandum_site.base.exchange import NotReady, once

# For each function. It bounds what is stored, and the line in front of the workers.
MOST_AT_ONCE = 20
# An idle worker begins an errand within this time.
PICK_UP = timedelta(seconds=1)

Taken = TypeVar("Taken")


def busy() -> NotReady:
    return NotReady(
        gettext("The site is busy, and could not finish this in time. Try again shortly.")
    )


def ask_worker(
    function: Callable[..., bytes], *, is_quick: bool = False, slot: str = "", **arguments: Any
) -> bytes:
    """What `function` gives for these JSON arguments, or its ChartError. Ask once in a request.

    Work that `is_quick` takes no longer than a page, so it is done here.
    """
    if is_quick:
        return function(**arguments)
    key = once("errand", lambda: place(uuid4().hex, function, arguments, slot))
    if not is_placed(key):
        raise ChartError(gettext("A later request took the place of this one."))
    with collect(key) as errand:
        result = bytes(errand.result)
    if errand.refusal:
        raise ChartError(gettext(FAILED) if errand.refusal == FAILED else errand.refusal)
    return result


def take_or_restock(
    take: Callable[[], Taken | None], restock: Callable[..., bytes], **arguments: str
) -> Taken:
    """What `take` finds. Requests for which it finds nothing share one errand of `restock`."""
    if taken := take():
        return taken
    if not is_placed(key := " ".join(["restock", *arguments.values()])):
        place(key, restock, arguments)
    with collect(key):
        taken = take()
    if not taken:
        raise busy()
    return taken


def place(
    key: str, function: Callable[..., bytes], arguments: dict[str, Any], slot: str = ""
) -> str:
    """Queue a function that the setting ERRANDS names. A repeat of `key` changes nothing."""
    remove_old_errands()
    name = f"{function.__module__}.{function.__name__}"
    alike = Errand.objects.filter(function=name)
    if slot:
        alike.filter(slot=slot).delete()
    if alike.count() >= MOST_AT_ONCE:
        raise busy()
    errand = Errand(key=key, function=name, arguments=arguments, slot=slot)
    Errand.objects.bulk_create([errand], ignore_conflicts=True)
    send_task(run_errands)
    return key


def is_placed(key: str) -> bool:
    return current_errands().filter(key=key).exists()


@contextmanager
def collect(key: str) -> Iterator[Errand]:
    """The errand, in the transaction that removes it. Raises NotReady until it is done."""
    done = Errand.objects.filter(key=key).exclude(done_at=None)
    if done.exists():
        with transaction.atomic():
            # Locked, since another request may share it.
            if errand := done.select_for_update().first():
                errand.delete()
                yield errand
                return
    elif redis_is_away() or _is_neglected(key):
        once("errand sent again", lambda: send_task(run_errands))
        standby.step_in()
    raise busy()


def _is_neglected(key: str) -> bool:
    """It has waited, and nobody is at work on it or on any other."""
    now = timezone.now()
    has_waited = Errand.objects.filter(key=key, asked_at__lt=now - PICK_UP)
    at_work = Q(done_at=None, begun_at__gt=now - LEASE) | Q(done_at__gt=now - PICK_UP)
    return has_waited.exists() and not Errand.objects.filter(at_work).exists()
