"""Every change to a race. Each locks the room's row first, so they happen in turn."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from charts.models import Chart, Origin
from charts.pool.supply import take_chart
from game.grid import Grade
from game.sizes import Size
from leaderboard.attempts.opening import open_attempt
from leaderboard.models import Attempt
from leaderboard.races.aliases import choose_alias
from leaderboard.races.models import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    Race,
    Seat,
    a_lifetime_from_now,
    host_among,
)
from leaderboard.races.refusals import NotSeated
from leaderboard.races.state import count_present, is_full
from leaderboard.refusals import Conflict
from leaderboard.rooms import changes, members
from leaderboard.rooms.refusals import NotHost
from summandum_site.accounts.models import Player

COUNTDOWN = timedelta(seconds=5)
# Browsers report every ten seconds.
AWAY_AFTER = timedelta(seconds=40)
OUTAGE_AFTER = timedelta(seconds=20)
ABANDONED_AFTER = timedelta(minutes=10)


def _make_room(kind: str, size: Size, grade: Grade, order_key: str = "") -> Race:
    """An empty room. Call it outside a transaction, as `take_chart` asks."""
    chart = take_chart(kind=kind, size=size, grade=grade, origin=Origin.RACE, order_key=order_key)
    return Race.objects.create(chart=chart)


def host_race(*, player: Player, kind: str, size: Size, grade: Grade) -> Race:
    race = _make_room(kind, size, grade)
    join(race=race, player=player)
    return race


def join(*, race: Race, player: Player, nickname: str = "") -> None:
    """Take a seat, or take back one that was given up. A repeat changes nothing."""
    with changing(race):
        if seat := members.returning_member(race, player):
            if seat.gave_up and not race.is_over:
                race.seats.filter(pk=seat.pk).update(gave_up=False, has_returned=True)
            return
        if race.starts_at:
            raise Conflict(
                _("This race has begun. You can watch it, and join the rematch."), "begun"
            )
        seats = list(race.seats.all())
        if is_full(seats):
            raise Conflict(_("A race has 30 players at most."), "full")
        if len(seats) >= MOST_PLAYERS:
            next(seat for seat in reversed(seats) if seat.is_away).delete()
        if nickname:
            members.check_nickname(race, nickname)
        elif (earlier := _last_nickname(player, race)) and members.is_nickname_free(race, earlier):
            nickname = earlier
        race.seats.create(player=player, nickname=nickname, alias=_alias_for(player, race, seats))


def _last_nickname(player: Player, rematch: Race) -> str | None:
    return player.seats.filter(race__rematch=rematch).values_list("nickname", flat=True).first()


def _alias_for(player: Player, race: Race, seats: Iterable[Seat]) -> str:
    if not player.is_guest:
        return ""
    latest = player.seats.exclude(race=race).values_list("alias", flat=True).last()
    return choose_alias([seat.alias for seat in seats], preferred=latest or "")


def leave(*, race: Race, player: Player) -> None:
    """Free the seat, or give up once the race has been started."""
    with changing(race):
        seat = race.seats.filter(player=player)
        if race.starts_at:
            seat.filter(finished_at=None).update(gave_up=True)
        else:
            seat.delete()


def start(*, race: Race, player: Player) -> None:
    with changing(race):
        seat, seats = seat_of(race, player), list(race.seats.all())
        if race.starts_at:
            return
        if seat != host_among(seats):
            raise NotHost(_("Only the host starts the race."))
        if count_present(seats) < FEWEST_PLAYERS:
            raise Conflict(_("A race needs 2 players who are here."), "too_few")
        race.starts_at, race.expires_at = timezone.now() + COUNTDOWN, a_lifetime_from_now()


def open_chart(*, race: Race, player: Player, page: UUID) -> tuple[Attempt, bool]:
    """`open_attempt`, for the room's players and only after the countdown."""
    seat = seat_of(race, player)
    if not race.is_under_way:
        raise Conflict(_("The race has not begun."), "not_begun")
    attempt, is_new = open_attempt(player=player, chart=race.chart, page=page)
    if attempt.reason and seat.is_racing and not seat.has_returned:
        with changing(race):
            race.seats.filter(pk=seat.pk, finished_at=None).update(has_returned=True)
    return attempt, is_new


@transaction.atomic
def note_progress(*, race: Race, player: Player, filled: int | None) -> None:
    """Note that the player is here, how far they are, and who has stopped reporting."""
    changes.lock(race)
    seat, now = seat_of(race, player), timezone.now()
    present = race.seats.filter(is_away=False)
    last_heard = present.aggregate(last=Max("seen_at"))["last"]
    if last_heard and now - last_heard > OUTAGE_AFTER:
        # If nobody was heard, the silence may have been the server's.
        present.update(seen_at=now)
    silent = present.filter(seen_at__lt=now - AWAY_AFTER).exclude(pk=seat.pk)
    is_news = silent.update(is_away=True) > 0 or seat.is_away
    if race.is_under_way and seat.is_racing:
        seat.has_returned |= seat.is_away
        if filled is not None and filled != seat.filled:
            seat.filled, is_news = filled, True
    seat.seen_at, seat.is_away = now, False
    seat.save(update_fields=["seen_at", "is_away", "filled", "has_returned"])
    if is_news:
        changes.announce(race)


def place(*, race: Race, attempt: Attempt) -> None:
    """Any solve is placed, but one that is not an uninterrupted first solve is marked."""
    with changing(race):
        seat = race.seats.filter(player=attempt.player_id, finished_at=None).first()
        if seat and not race.is_over:
            seat.has_returned |= seat.is_away or seat.gave_up or attempt.reason is not None
            seat.finished_at, seat.gave_up, seat.is_away = attempt.finished_at, False, False
            seat.save()


def arrange_rematch(*, race: Race) -> Race:
    """The room that follows this one. Of two made at once, the first to be linked stands."""
    chart = race.chart
    made = _make_room(chart.kind, chart.shape, Grade(chart.grade), f"rematch {race.code}")
    with changing(race):
        if linked := current_rematch(race):
            made.chart.delete()
            return linked
        race.rematch = made
    return made


def current_rematch(race: Race) -> Race | None:
    return Race.objects.current().with_chart().filter(pk=race.rematch_id or 0).first()


def races_of(player: Player) -> list[Race]:
    # In one order, so that two loops over rooms never wait for each other.
    return list(Race.objects.filter(seats__player=player).order_by("pk"))


def hand_over_seat(*, race: Race, guest: Player, account: Player) -> None:
    with changing(race):
        members.hand_over(room=race, guest=guest, account=account)
        race.everyone().filter(player=account).update(alias="")


def vacate(*, race: Race, player: Player) -> None:
    """For a player who is being deleted. A place that they won stays, without their name."""
    with changing(race):
        seat = race.everyone().filter(player=player)
        seat.filter(finished_at=None).delete()
        seat.update(player=None, alias="", nickname="")


def end_abandoned() -> None:
    """A finisher's leaderboard opens when the race is over, so it cannot wait for ever."""
    finishers = Seat.objects.exclude(finished_at=None)
    for race in Race.objects.current().filter(is_over=False, pk__in=finishers.values("race")):
        with changing(race):
            racing = race.seats.filter(finished_at=None, gave_up=False)
            if racing.filter(seen_at__gt=timezone.now() - ABANDONED_AFTER).exists():
                continue
            # Marked as away first, and given until the next run: the site may have been down.
            if not racing.filter(is_away=False).update(is_away=True):
                racing.update(gave_up=True, timed_out=True)


def remove_expired() -> None:
    """A chart that was played stays, as a free one, with its attempts and claimed times."""
    expired = Race.objects.filter(expires_at__lte=timezone.now())
    for pk in list(expired.values_list("pk", flat=True)):
        with transaction.atomic():
            if race := expired.select_for_update().filter(pk=pk).first():
                race.delete()
                _release_chart(race)
                Chart.objects.filter(pk=race.chart_id, last_opened_on=None).delete()


def seat_of(race: Race, player: Player) -> Seat:
    if seat := race.seats.filter(player=player).first():
        return seat
    raise NotSeated


@contextmanager
def changing(race: Race) -> Iterator[None]:
    """As for any room. A race that the change leaves with nobody racing is over."""
    with changes.changing(race):
        stage = race.stage
        yield
        still_racing = race.seats.filter(finished_at=None, gave_up=False)
        if race.starts_at and not race.is_over and not still_racing.exists():
            race.is_over = True
            _release_chart(race)
        if race.stage != stage:
            # After the commit, since others lock the earlier room first.
            transaction.on_commit(lambda: _tell_earlier_room(race), robust=True)


def _tell_earlier_room(rematch: Race) -> None:
    if earlier := Race.objects.filter(rematch=rematch).first():
        changes.announce(earlier)


def _release_chart(race: Race) -> None:
    unreleased = Chart.objects.filter(pk=race.chart_id, origin=Origin.RACE)
    unreleased.update(origin=Origin.FREE, raced_until=timezone.now())
