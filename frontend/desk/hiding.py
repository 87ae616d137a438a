"""Whatever the act, the desk asks before it hides a chart that is out.

It looks at an act's effect rather than its name, so no form or button needs a rule of its own.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from charts.desk.pages import ask_again, way_back
from charts.desk.wording import counted
from charts.models import Chart, Origin

AGREED = "may_hide"


class WouldHideError(Exception):
    """The act was undone, and waits for the curator's yes."""

    def __init__(self, count: int) -> None:
        super().__init__(
            f"This hides {counted(count, Chart)} that players can open now. "
            f"Links to {'it' if count == 1 else 'them'} will lead nowhere until published again."
        )


def _on_shelves(charts: QuerySet[Chart]) -> set[int]:
    return set(charts.filter(origin=Origin.SHELF).order_by().values_list("pk", flat=True))


@contextmanager
def hiding_only_if_agreed(request: HttpRequest) -> Iterator[None]:
    """Run an act in a transaction. Raises WouldHideError."""
    with transaction.atomic():
        before = _on_shelves(Chart.objects.published())
        yield
        leaving = before - _on_shelves(Chart.objects.published())
        hidden = leaving - _on_shelves(Chart.objects.released())
        if hidden and AGREED not in request.POST:
            raise WouldHideError(len(hidden))
    if kept := len(leaving - hidden):
        text = f"{counted(kept, Chart)} left the atlas. Leaderboards and begun attempts stay."
        messages.warning(request, text)


def ask_to_hide(request: HttpRequest, error: WouldHideError) -> HttpResponse:
    return ask_again(
        request,
        "Hide from players?",
        text=str(error),
        button="Go ahead",
        answer=AGREED,
        back=way_back(request, request.get_full_path()),
        carried=[name for name in request.POST if name != "csrfmiddlewaretoken"],
    )
