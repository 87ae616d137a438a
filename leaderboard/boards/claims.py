"""Every change to a board. Each locks the player's row, then the boards', so they take turns."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple
from uuid import uuid4

from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from charts.drawing import places_of
from charts.models import PUBLIC_ORIGINS, RANKED_ORIGINS, Chart, Origin
from charts.revision import touch_atlas
from leaderboard.boards import bests, tallies
from leaderboard.boards.feeds import AtlasFeed, BoardFeed
from leaderboard.boards.models import HeldRecord
from leaderboard.boards.sprint_boards import Period, ResultBoard
from leaderboard.live.publishing import publish
from leaderboard.models import Attempt, Board, FastestTime, TimeStatus
from leaderboard.refusals import AccountNeeded, Barred, Conflict
from leaderboard.verdict import reason_to_hold
from summandum_site.accounts.lifecycle import lock_player
from summandum_site.accounts.models import Player


class LockedBoard(NamedTuple):
    """A board as it stood when its lock was taken."""

    chart_id: int
    claims: int
    record_ms: int | None
    slug: str
    origin: str


def claim_time(*, attempt: Attempt) -> FastestTime:
    """Claim an accepted solve under its account's name. A repeat gives the same claim."""
    time_ms = attempt.time_ms if attempt.chart.has_own_board else None
    return claim(attempt, time_ms, attempt.finished_at)


def claim(
    attempt: Attempt,
    time_ms: int | None,
    finished_at: datetime | None,
    discipline: str | None = None,
) -> FastestTime:
    """Claim a chart's time or, in a `discipline`, the result of the attempt's sprint."""
    if attempt.player.is_guest:
        raise AccountNeeded
    if time_ms is None or finished_at is None:
        raise _nothing_to_claim()
    try:
        return _claim_once(attempt, time_ms, finished_at, discipline)
    except IntegrityError:
        # It is claimed already, unless a guest's merge has just taken the attempt away.
        if time := FastestTime.objects.select_related("player").filter(attempt=attempt).first():
            return time
        raise _nothing_to_claim() from None


def _nothing_to_claim() -> Conflict:
    return Conflict(_("This attempt has no accepted solve to claim."), "nothing_to_claim")


def _could_be_seen(attempt: Attempt) -> bool:
    """Whether its player could look at the chart beforehand, under another name."""
    if raced_until := attempt.chart.raced_until:
        return attempt.opened_at > raced_until
    return attempt.chart.origin in RANKED_ORIGINS


def _claim_once(
    attempt: Attempt, time_ms: int, finished_at: datetime, discipline: str | None
) -> FastestTime:
    with transaction.atomic():
        # The player's lock keeps a claim from slipping past a bar, a rename or a deletion.
        player = lock_player(attempt.player)
        if player.is_barred:
            raise Barred
        board = None if discipline else _lock_board(attempt.chart)
        claims, record_ms = (
            (board.claims, board.record_ms) if board else _players_and_record(str(discipline))
        )
        hold = reason_to_hold(
            time_ms=time_ms,
            cell_count=len(attempt.chart.solution),
            record_ms=record_ms,
            claims=claims,
            moves=attempt.moves or (),
            places=places_of(attempt.chart.grid) if _could_be_seen(attempt) else (),
        )
        time = FastestTime.objects.create(
            attempt_id=attempt.pk,
            chart=attempt.chart,
            player=player,
            time_ms=time_ms,
            finished_at=finished_at,
            discipline=discipline,
            status=TimeStatus.HELD if hold else TimeStatus.LISTED,
            held_because=hold or "",
        )
        if board is None:
            bests.update(player, discipline)
        elif time.is_listed:
            may_lead = board.record_ms is None or time.time_ms <= board.record_ms
            _add_to_summaries(tallies.one_time(time.pk), [board], may_lead=may_lead)
        return time


def _players_and_record(discipline: str) -> tuple[int, int | None]:
    """How many players a discipline's board has, and its record."""
    board = ResultBoard(discipline, Period.ALL_TIME)
    return board.count(), board.bests.values_list("time_ms", flat=True).first()


@transaction.atomic
def set_status(*, time: FastestTime, status: TimeStatus) -> None:
    """Release, void or restore a time. A barred player's time stays off the board."""
    if lock_player(time.player).is_barred and status == TimeStatus.LISTED:
        status = TimeStatus.BARRED
    board = None if time.discipline else _lock_board(time.chart)
    time.refresh_from_db(fields=["status"])
    was_listed, time.status = time.is_listed, status
    time.save(update_fields=["status"])
    if board is None:
        bests.update(time.player, time.discipline)
    elif time.is_listed and not was_listed:
        _add_to_summaries(tallies.one_time(time.pk), [board])
    elif was_listed and not time.is_listed:
        _take_from_summaries(tallies.one_time(time.pk), [board])


@transaction.atomic
def set_barred(*, player: Player, barred: bool) -> None:
    """Take all of a player's listed times off the boards, or put them back."""
    was_barred, player.is_barred = lock_player(player).is_barred, barred
    if barred == was_barred:
        return
    player.save(update_fields=["is_barred"])
    # Only a barred player has barred times, and has no listed one. So all with the new status
    # are those that have just changed.
    if barred:
        boards = _lock_boards_of(player, TimeStatus.LISTED)
        player.times.filter(status=TimeStatus.LISTED).update(status=TimeStatus.BARRED)
        _take_from_summaries(tallies.times_of(player.pk, TimeStatus.BARRED), boards)
    else:
        boards = _lock_boards_of(player, TimeStatus.BARRED)
        player.times.filter(status=TimeStatus.BARRED).update(status=TimeStatus.LISTED)
        _add_to_summaries(tallies.times_of(player.pk, TimeStatus.LISTED), boards)
    bests.update(player)


@transaction.atomic
def redraw_boards_of(*, player: Player) -> None:
    """For a change of name or privacy: a new revision for every board that lists the player."""
    boards = _lock_boards_of(player, TimeStatus.LISTED)
    Board.objects.filter(chart__in=player.times.listed().values("chart")).update(revision=uuid4())
    _announce(boards, record_changed=HeldRecord.objects.filter(player=player).exists())
    bests.redraw_boards_of(player)


def _lock_board(chart: Chart) -> LockedBoard:
    locked = Board.objects.select_for_update(no_key=True).filter(pk=chart.pk)
    while not (rows := list(locked.values_list("claims", "record_ms"))):
        Board.objects.bulk_create([Board(chart_id=chart.pk)], ignore_conflicts=True)
    return LockedBoard(chart.pk, *rows[0], chart.slug, chart.origin)


def _lock_boards_of(player: Player, status: TimeStatus) -> list[LockedBoard]:
    boards = Board.objects.filter(chart__in=player.times.filter(status=status).values("chart"))
    # In one order, so that two such changes never wait for each other's boards.
    locked = boards.select_for_update(no_key=True, of=["self"]).order_by("chart_id")
    rows = locked.values_list("chart_id", "claims", "record_ms", "chart__slug", "chart__origin")
    return list(map(LockedBoard._make, rows))


def _add_to_summaries(
    times: tallies.Times, boards: Sequence[LockedBoard], *, may_lead: bool = True
) -> None:
    """Count times that have just been listed, one on each of the boards."""
    tallies.add_to_boards(times)
    tallies.add_to_buckets(times)
    if shelved := [board for board in boards if board.origin == Origin.SHELF]:
        tallies.start_counting([board.chart_id for board in shelved if not board.claims])
        tallies.add_to_shelves(times)
    _announce(boards, record_changed=may_lead and tallies.elect_records(times))


def _take_from_summaries(times: tallies.Times, boards: Sequence[LockedBoard]) -> None:
    """Stop counting times that were listed until just now, one on each of the boards."""
    tallies.add_to_boards(times, -1)
    tallies.add_to_buckets(times, -1)
    tallies.add_to_shelves(times, -1)
    passed_on, vacated = tallies.elect_records(times), tallies.drop_vacant_records(times)
    _announce(boards, record_changed=passed_on or vacated)


def _announce(boards: Sequence[LockedBoard], *, record_changed: bool) -> None:
    # The record holders' board is cached with the atlas, and counts the daily charts too.
    if record_changed and any(board.origin in PUBLIC_ORIGINS for board in boards):
        # After the commit, so that no transaction holds the atlas while it waits for a board.
        transaction.on_commit(touch_atlas, robust=True)
        publish(AtlasFeed())
    publish(*(BoardFeed(board.slug) for board in boards))
