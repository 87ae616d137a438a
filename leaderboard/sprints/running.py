"""Every change to a sprint. Each locks its row, after the player's and the attempt's."""

from contextlib import suppress
from uuid import UUID

from django.db import transaction
from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext

from charts.games.game import Discipline
from charts.models import Chart
from charts.pool import reserve
from charts.pool.tasks import fill_pool
from leaderboard.attempts.opening import open_attempt
from leaderboard.boards import claims
from leaderboard.models import Attempt, FastestTime
from leaderboard.refusals import AccountNeeded, Barred, Conflict
from leaderboard.sprints.models import Sprint
from leaderboard.sprints.scoring import CHARTS, counted_charts, result_of
from summandum_site.accounts.lifecycle import lock_player
from summandum_site.accounts.models import Player
from summandum_site.base.celery import enqueue

# A player is dealt no twin of so many of their latest charts of the size. Without a limit, the
# keenest would use up the smallest discipline.
REMEMBERED_CHARTS = 1000


def start(*, player: Player, discipline: Discipline) -> Sprint:
    """Deal a new sprint, which ends any open one. Call it outside a transaction, as `deal` asks."""
    alike = player.attempts.filter(chart__kind=discipline.kind, chart__rows=discipline.size)
    seen = alike.order_by("-opened_at").values_list("chart__fingerprint", flat=True)
    chart_ids = reserve.deal(discipline, CHARTS, seen=list(seen[:REMEMBERED_CHARTS]))
    enqueue(fill_pool)
    with transaction.atomic():
        lock_player(player)
        if earlier := open_sprint_of(player):
            _abandon(earlier)
        return player.sprints.create(
            discipline_key=discipline.key, chart_ids=chart_ids, current_id=chart_ids[0]
        )


def open_sprint_of(player: Player | None) -> Sprint | None:
    return player.sprints.filter(ended_at=None).first() if player else None


def open_chart(*, sprint: Sprint, page: UUID, number: int | None = None) -> tuple[Attempt, bool]:
    """`open_attempt` at the current chart.

    A page names its chart by `number`, so that a repeat never starts the next chart's clock.
    """
    chart_id = sprint.current_id
    if number and number != sprint.number:
        asked = Attempt.objects.filter(
            player=sprint.player_id, chart__in=sprint.chart_ids[number - 1 : number]
        )
        chart_id = asked.values_list("chart", flat=True).first()
    if chart_id is None and sprint.is_over:
        raise Conflict(gettext("This sprint is over."), "sprint_over")
    if chart_id is None:
        raise Conflict(gettext("The sprint is at another chart."), "not_current")
    return open_attempt(player=sprint.player, chart=Chart.objects.get(pk=chart_id), page=page)


def note_solve(*, attempt: Attempt) -> None:
    """In the finish's transaction. A time that stays local counts as the slowest."""
    if sprint := Sprint.objects.select_for_update().filter(current=attempt.chart_id).first():
        _go_on(sprint, [attempt.time_ms])


@transaction.atomic
def give_up(*, sprint: Sprint, number: int) -> None:
    """Count the chart as the slowest, if it is still the current one."""
    if number == sprint.number:
        _interrupt_and_lock(sprint)
    if number == sprint.number:
        _go_on(sprint, [None])


def hand_over(*, guest: Player, account: Player) -> None:
    """Give a guest's sprints to the account. Where both have one open, the later one goes on."""
    both = Sprint.objects.filter(player__in=[guest, account], ended_at=None)
    for earlier in both.order_by("-started_at")[1:]:
        _abandon(earlier)
    guest.sprints.update(player=account)


def claim_result(*, sprint: Sprint) -> FastestTime:
    """Put the result on the boards under its account's name. A repeat gives the same claim."""
    attempts = Attempt.objects.select_related("player", "chart")
    if median := attempts.filter(player=sprint.player_id, chart=sprint.median_id).first():
        # It dates from its last timed solve, so that nobody saves a result for a later week.
        timed = Attempt.objects.filter(chart__in=sprint.chart_ids, time_ms__isnull=False)
        finished_at = timed.aggregate(last=Max("finished_at"))["last"]
        return claims.claim(median, sprint.result_ms, finished_at, sprint.discipline_key)
    raise Conflict(gettext("This sprint has no result to claim."), "nothing_to_claim")


def _interrupt_and_lock(sprint: Sprint) -> None:
    """A finish that is under way holds its attempt, and so goes first."""
    unsolved = Attempt.objects.filter(chart=sprint.current_id, finished_at=None)
    unsolved.update(interrupted=True)
    sprint.refresh_from_db(from_queryset=Sprint.objects.select_for_update())


def _abandon(sprint: Sprint) -> None:
    _interrupt_and_lock(sprint)
    if number := sprint.number:
        # The current one is spent even if unopened: another tab may be opening it now.
        reserve.put_back(sprint.chart_ids[number:])
        del sprint.chart_ids[number:]
        _go_on(sprint, [None] * (CHARTS - len(sprint.times_ms)))


def _go_on(sprint: Sprint, times_ms: list[int | None]) -> None:
    sprint.times_ms += times_ms
    if len(sprint.times_ms) < CHARTS:
        sprint.current_id = sprint.chart_ids[len(sprint.times_ms)]
    else:
        sprint.current_id, sprint.ended_at = None, timezone.now()
        if counted := counted_charts(sprint.times_ms):
            sprint.result_ms = result_of(sprint.times_ms)
            sprint.median_id = sprint.chart_ids[counted[1]]
            # After the commit, since a claim must take the player's lock before any other.
            transaction.on_commit(lambda: _claim_for_account(sprint), robust=True)
    sprint.save()


def _claim_for_account(sprint: Sprint) -> None:
    with suppress(AccountNeeded, Barred, Conflict):
        claim_result(sprint=sprint)
