"""How a request gets a new chart: from the stock, or else by an errand that it waits for."""

from collections.abc import Sequence
from typing import Any
from uuid import uuid4

from django.utils.translation import gettext_lazy
from rest_framework.exceptions import APIException

from charts.errands.asking import ask_worker, busy, collect, is_placed, place
from charts.making import random_slug
from charts.models import Chart, Origin
from charts.pool import stock
from charts.pool.tasks import fill_pool
from game.grid import Grade
from game.sizes import Size
from summandum_site.base.celery import enqueue
from summandum_site.base.exchange import once


class UsedUp(APIException):
    status_code = 409
    default_code = "used_up"
    default_detail = gettext_lazy(
        "This size and grade have run out of new charts. Choose a larger size."
    )


def take_chart(
    *, kind: str, size: Size, grade: Grade, origin: Origin, order_key: str = "", **fields: Any
) -> Chart:
    """Publish a new chart. Only free play may get a shipped one, and a race never gets a repeat.

    Call it outside a transaction. If the pool is dry it raises NotReady, on which the edge runs
    the request again. Requests that need only one chart between them share an `order_key`, and
    must look for that chart before they call.
    """
    choice = kind, size, grade
    key = order_key or once(("chart order", choice), lambda: uuid4().hex)
    fields["origin"] = origin
    chart = None
    if not is_placed(key):
        fit = stock.repeatable if origin == Origin.FREE else stock.unseen
        chart = stock.publish_one(fit(stock.in_stock(choice)), **fields)
        if chart is None:
            wanted = kind, str(size), grade
            place(key, stock.make_ordered, {"slug": random_slug(), "choice": wanted})
    chart = chart or _collect(key, fields)
    enqueue(fill_pool)
    return chart


def take_unseen_charts(choices: Sequence[stock.Choice], *, origin: Origin) -> list[Chart]:
    """As `take_chart`, for several that nobody has seen. One errand makes all that the stock lacks.

    If the request fails, the charts that it got are left with `origin`, for the caller to sweep.
    """
    slugs, wanted = once("unseen charts", lambda: _take_from_stock(choices, origin))
    if wanted:
        ask_worker(stock.make_unseen, wanted=wanted, origin=origin)
    charts = Chart.objects.in_bulk(slugs, field_name="slug")
    if len(charts) < len(slugs):
        raise UsedUp
    enqueue(fill_pool)
    return [charts[slug] for slug in slugs]


def _take_from_stock(
    choices: Sequence[stock.Choice], origin: Origin
) -> tuple[list[str], dict[str, tuple[str, str, str]]]:
    """A slug for each choice, and the choices of the slugs that have no chart yet."""
    slugs, wanted = [], {}
    for kind, size, grade in choices:
        chart = stock.publish_one(stock.unseen(stock.in_stock((kind, size, grade))), origin=origin)
        slugs.append(chart.slug if chart else random_slug())
        if chart is None:
            wanted[slugs[-1]] = kind, str(size), str(grade)
    return slugs, wanted


def _collect(key: str, fields: dict[str, Any]) -> Chart:
    with collect(key) as errand:
        made = Chart.objects.filter(slug=errand.arguments["slug"], origin=Origin.POOL)
        # Its maker tried hard for an unseen one, and a day must not go without its chart.
        fit = stock.unseen if fields["origin"] == Origin.RACE else stock.repeatable
        if chart := stock.publish_one(fit(made), **fields):
            return chart
        made.delete()
    raise busy() if errand.refusal else UsedUp
