"""Every change to a board. Each locks the chart's Board row first, so they happen in turn."""

from uuid import uuid4

from django.db import transaction

from charts.models import Chart, clues_of
from charts.revision import touch_atlas
from leaderboard import ranking
from leaderboard.models import Attempt, Board, FastestTime, TimeStatus
from leaderboard.refusals import AccountNeeded, Barred, Conflict
from leaderboard.signals import board_changed, listing_changed
from leaderboard.verdict import reason_to_hold
from summandum_site.accounts.lifecycle import lock_player
from summandum_site.accounts.models import Player


def claim_time(*, attempt: Attempt) -> FastestTime:
    """Claim an accepted solve under its account's name. A repeat gives the same claim."""
    if attempt.player.is_guest:
        raise AccountNeeded
    if attempt.time_ms is None or attempt.finished_at is None:
        raise Conflict("This attempt has no accepted solve to claim.", "nothing_to_claim")
    with transaction.atomic():
        # The player's lock keeps a claim from slipping past a bar, a rename or a deletion.
        player = lock_player(attempt.player)
        if player.is_barred:
            raise Barred
        if time := FastestTime.objects.filter(attempt=attempt).first():
            time.player = player
            return time
        board = _lock_board(attempt.chart)
        held_because = reason_to_hold(
            time_ms=attempt.time_ms,
            cell_count=len(attempt.chart.solution),
            record_ms=board.record.time_ms if board.record else None,
            claims=board.claims,
        )
        time = FastestTime.objects.create(
            attempt=attempt,
            chart=attempt.chart,
            player=player,
            time_ms=attempt.time_ms,
            finished_at=attempt.finished_at,
            status=TimeStatus.HELD if held_because else TimeStatus.LISTED,
            held_because=held_because,
        )
        if time.is_listed:
            _record_listing(board, time)
        return time


@transaction.atomic
def set_status(*, time: FastestTime, status: TimeStatus) -> None:
    """Release, void or restore a time. A barred player's time stays off the board."""
    if lock_player(time.player).is_barred and status == TimeStatus.LISTED:
        status = TimeStatus.BARRED
    board = _lock_board(time.chart)
    time.refresh_from_db(fields=["status"])
    was_listed, time.status = time.is_listed, status
    time.save(update_fields=["status"])
    if time.is_listed != was_listed:
        _record_listing(board, time)


@transaction.atomic
def set_barred(*, player: Player, barred: bool) -> None:
    """Take all of a player's listed times off the boards, or put them back."""
    lock_player(player)
    player.is_barred = barred
    player.save(update_fields=["is_barred"])
    for time in _times_of(player, TimeStatus.LISTED if barred else TimeStatus.BARRED):
        set_status(time=time, status=TimeStatus.LISTED)


@transaction.atomic
def show_new_name(*, player: Player) -> None:
    for time in _times_of(player, TimeStatus.LISTED):
        board = _lock_board(time.chart)
        _publish(board, record_changed=board.record_id == time.pk)


def _times_of(player: Player, status: TimeStatus) -> list[FastestTime]:
    # In one order, so that two such loops never wait for each other's boards.
    times = player.times.filter(status=status).select_related("chart").order_by("chart_id")
    return list(times.defer(*clues_of("chart")))


def _lock_board(chart: Chart) -> Board:
    locked = Board.objects.select_for_update(no_key=True).filter(pk=chart.pk)
    while (board := locked.first()) is None:
        Board.objects.bulk_create([Board(chart=chart)], ignore_conflicts=True)
    board.chart = chart
    # Read apart, since a join would not see a record that came while we waited for the lock.
    board.record = (
        FastestTime.objects.filter(pk=board.record_id).first() if board.record_id else None
    )
    return board


def _record_listing(board: Board, time: FastestTime) -> None:
    former = board.record
    if time.is_listed:
        board.claims += 1
        if former is None or ranking.is_ahead(time, former):
            board.record = time
    else:
        board.claims -= 1
        if former == time:
            board.record = ranking.ranked(board.chart_id).first()
    _publish(board, record_changed=board.record != former)
    listing_changed.send(FastestTime, time=time, board=board, former_record=former)


def _publish(board: Board, *, record_changed: bool) -> None:
    board.revision = uuid4()
    changes = {"revision": board.revision, "claims": board.claims, "record_id": board.record_id}
    Board.objects.filter(pk=board.pk).update(**changes)
    if record_changed and board.chart.shelf_id:
        # After the commit, so that no transaction holds the atlas while it waits for a board.
        transaction.on_commit(touch_atlas, robust=True)
    board_changed.send(Board, chart=board.chart, record_changed=record_changed)
