"""Making, changing and removing an event."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from charts.models import Chart, Origin
from charts.pool.stock import Choice
from charts.pool.supply import take_unseen_charts
from leaderboard.events.models import Event, Round
from leaderboard.events.refusals import NotBegun
from leaderboard.models import Attempt
from leaderboard.refusals import Conflict
from leaderboard.rooms import changes
from leaderboard.rooms.refusals import NotHost
from summandum_site.accounts.models import Player

# A request that is still gathering an event's charts is much younger.
STRAY_CHART_LIFETIME = timedelta(hours=1)


def host_event(
    *,
    host: Player,
    title: str,
    time_zone: str,
    closes_at: datetime,
    charts: Sequence[Choice],
    hints: bool,
    opens_at: datetime | None = None,
) -> Event:
    """Call it outside a transaction, as `take_unseen_charts` asks."""
    taken = take_unseen_charts(charts, origin=Origin.EVENT)
    event = Event(host=host, title=title, time_zone=time_zone, allows_hints=hints)
    event.opens_at = _not_before_now(opens_at)
    event.close_at(closes_at)
    with transaction.atomic():
        event.save()
        Round.objects.bulk_create(
            Round(event=event, number=number, chart=chart) for number, chart in enumerate(taken, 1)
        )
    return event


def _not_before_now(moment: datetime | None) -> datetime:
    now = timezone.now()
    return max(moment or now, now)


@contextmanager
def as_host(event: Event, player: Player) -> Iterator[None]:
    if not event.is_managed_by(player):
        raise NotHost
    with changes.changing(event):
        yield


def replan(
    *,
    event: Event,
    by: Player,
    title: str,
    time_zone: str,
    closes_at: datetime,
    opens_at: datetime | None = None,
) -> None:
    """An opening that has passed stays. A later closing opens a closed event again."""
    with as_host(event, by):
        event.title, event.time_zone = title, time_zone
        if opens_at and not event.has_begun:
            event.opens_at = _not_before_now(opens_at)
        event.close_at(max(closes_at, event.opens_at))


def open_now(*, event: Event, by: Player) -> None:
    with as_host(event, by):
        event.opens_at = min(event.opens_at, timezone.now())


def close_now(*, event: Event, by: Player) -> None:
    with as_host(event, by):
        if not event.has_begun:
            raise NotBegun
        event.close_at(min(event.closes_at, timezone.now()))


def set_door(*, event: Event, by: Player, is_open: bool) -> None:
    with as_host(event, by):
        event.is_door_open = is_open


def look_at_charts(*, event: Event, by: Player) -> None:
    """Let the host open the charts outside play, at the price of a place."""
    with as_host(event, by):
        # Such a host has only what every member has. So a stale tab's click costs nothing.
        is_playing = event.has_begun and event.members.filter(player=by).exists()
        event.host_has_looked |= not is_playing


def cancel(*, event: Event, by: Player) -> None:
    """Only until another member has begun a chart, since their play is theirs."""
    with as_host(event, by):
        chart_ids = list(event.rounds.values_list("chart", flat=True))
        if Attempt.objects.filter(chart__in=chart_ids).exclude(player=by).exists():
            detail = _("Members have begun its charts, so it can be closed but not cancelled.")
            raise Conflict(detail, "begun")
        event.expires_at = timezone.now()


def remove_expired() -> None:
    """With their charts and all play on them, in short transactions."""
    now = timezone.now()
    for event in Event.objects.filter(expires_at__lte=now):
        event.delete()
    strays = Chart.objects.filter(
        origin=Origin.EVENT, round=None, created_at__lt=now - STRAY_CHART_LIFETIME
    )
    for pk in list(strays.values_list("pk", flat=True)):
        Chart.objects.filter(pk=pk).delete()
