"""One chart a game a day, which comes out at 00:00 UTC.

It is taken from the pool, whose seeds are random and kept nowhere, so the source foretells nothing.
"""

from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

from django.db import IntegrityError
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from charts.games import GAMES
from charts.models import Chart, ChartQuerySet, Origin
from charts.pool import stock
from charts.pool.supply import take_chart
from game.grid import Grade
from game.kinds import KINDS

ONE_DAY = timedelta(days=1)

# Monday to Sunday.
GRADES = (Grade.EASY, Grade.EASY, Grade.MEDIUM, Grade.MEDIUM, Grade.HARD, Grade.HARD, Grade.MEDIUM)


def today() -> date:
    return timezone.now().astimezone(UTC).date()


def start_of(day: date) -> datetime:
    return datetime.combine(day, time.min, UTC)


def ms_left_of(day: date) -> int:
    return (start_of(day + ONE_DAY) - timezone.now()) // timedelta(milliseconds=1)


def day_of(chart: Chart) -> date | None:
    """None unless it is a daily chart."""
    if chart.origin != Origin.DAILY or chart.publish_at is None:
        return None
    return chart.publish_at.astimezone(UTC).date()


def name_day(day: date) -> str:
    # Translators: a short date, in the letters of Django's `date` filter.
    return date_format(day, _("j M Y"))


def plan_for(kind: str, day: date) -> tuple[int, Grade]:
    return GAMES[kind].daily_sizes[day.weekday()], GRADES[day.weekday()]


def daily_charts() -> ChartQuerySet:
    """Those that have come out, oldest first. Every read of a daily chart starts here."""
    charts = Chart.objects.published().filter(origin=Origin.DAILY)
    return charts.without_clues().order_by("publish_at", "kind")


def charts_between(first: date, last: date) -> list[Chart]:
    # The games are named, so that the index of one chart a game a day can be searched.
    days = (start_of(first), start_of(last))
    return list(daily_charts().filter(kind__in=KINDS, publish_at__range=days))


def first_day() -> date | None:
    # A game at a time, for the same index.
    firsts = (daily_charts().filter(kind=kind).first() for kind in KINDS)
    return min((day for first in firsts if first and (day := day_of(first))), default=None)


def ensure_today(kind: str) -> Chart:
    """Today's chart, for a request. If nothing prepared it, it may raise as `take_chart` does."""
    day = today()
    if not _is_prepared(kind, day):
        size, grade = plan_for(kind, day)
        # The database allows one a day. Whoever comes second leaves the pool as it was.
        with suppress(IntegrityError):
            take_chart(size=size, grade=grade, order_key=f"daily {kind} {day}", **_place(kind, day))
    return daily_charts().get(**_place(kind, day))


def prepare_today_and_tomorrow() -> None:
    """For a worker, which makes what the pool lacks."""
    day = today()
    for due in (day, day + ONE_DAY):
        for kind in KINDS:
            if not _is_prepared(kind, due):
                with suppress(IntegrityError):
                    stock.take_or_make((kind, *plan_for(kind, due)), **_place(kind, due))


def _place(kind: str, day: date) -> dict[str, Any]:
    return {"origin": Origin.DAILY, "kind": kind, "publish_at": start_of(day)}


def _is_prepared(kind: str, day: date) -> bool:
    return Chart.objects.filter(**_place(kind, day)).exists()
