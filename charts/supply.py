"""How a request gets a new chart: from the pool, or else by an order that it waits for."""

from typing import Any
from uuid import uuid4

from django.db import transaction
from rest_framework.exceptions import APIException

from charts import orders, pool, standby
from charts.models import Chart, ChartOrder, Origin
from charts.tasks import fill_orders, fill_pool
from game.grid import Grade
from summandum_site.cache import redis_is_away
from summandum_site.celery import enqueue, send_task
from summandum_site.edge.exchange import NotReady, once

BEING_MADE = "A new chart is taking longer than usual to make. Try again in a moment."


class UsedUp(APIException):
    status_code = 409
    default_code = "used_up"
    default_detail = "This size and grade have run out of new charts. Choose a larger size."


def take_chart(
    *, kind: str, size: int, grade: Grade, origin: Origin, order_key: str = "", **fields: Any
) -> Chart:
    """Publish a new chart. Only free play may get a shipped one, and a race never gets a repeat.

    Call it outside a transaction. If the pool is dry it raises NotReady, on which the edge runs
    the request again. Requests that need only one chart between them share an `order_key`, and
    must look for that chart before they call.
    """
    choice = kind, size, grade
    key = order_key or once(("chart order", choice), lambda: uuid4().hex)
    fields["origin"] = origin
    order = orders.current().filter(key=key).first()
    if order is None:
        fit = pool.repeatable if origin == Origin.FREE else pool.unseen
        chart = pool.publish_one(fit(pool.in_stock(choice)), **fields)
        if chart:
            enqueue(fill_pool)
            return chart
        orders.place(key, choice)
        send_task(fill_orders)
        if redis_is_away():
            standby.step_in()
    elif not order.done_at:
        if orders.is_neglected(order):
            standby.step_in()
        raise NotReady(BEING_MADE)
    return _collect(key, fields)


def _collect(key: str, fields: dict[str, Any]) -> Chart:
    with transaction.atomic():
        # Locked, since another request may share the order.
        order = ChartOrder.objects.select_for_update().filter(key=key).exclude(done_at=None).first()
        if order is None:
            raise NotReady(BEING_MADE)
        made = Chart.objects.filter(pk=order.chart_id or 0)
        # Its maker tried hard for an unseen one, and a day must not go without its chart.
        fit = pool.unseen if fields["origin"] == Origin.RACE else pool.repeatable
        chart = pool.publish_one(fit(made), **fields)
        order.delete()
        if chart is None:
            made.delete()
    if chart is None:
        raise UsedUp
    enqueue(fill_pool)
    return chart
