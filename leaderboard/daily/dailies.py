"""The daily charts as one player sees them: today's, the archive, and the line to share."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date

from django.core.cache import caches
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from charts.games import GAMES
from charts.models import GRADE_NAMES, Chart
from game.kinds import KINDS
from game.sizes import dimensions
from leaderboard.daily import days
from leaderboard.daily.streaks import Streak, streaks_of
from leaderboard.models import Attempt
from leaderboard.times import format_time
from summandum_site.accounts.models import Player
from summandum_site.base.addresses import public_url


@dataclass(frozen=True, slots=True)
class Daily:
    kind: str
    day: date
    # None only for today's, until the worker or the first player prepares it.
    chart: Chart | None
    attempt: Attempt | None
    streak: Streak

    @property
    def title(self) -> str:
        return GAMES[self.kind].title

    @property
    def size(self) -> int:
        return self.chart.size if self.chart else days.plan_for(self.kind, self.day)[0]

    @property
    def grade(self) -> str:
        return self.chart.grade if self.chart else days.plan_for(self.kind, self.day)[1]

    @property
    def description(self) -> str:
        """Its size and grade."""
        return f"{dimensions(self.size)} · {GRADE_NAMES[self.grade]}"

    @property
    def state(self) -> str:
        if self.attempt is None or not self.attempt.is_played:
            return "new"
        return "solved" if self.attempt.is_solved else "begun"

    @property
    def solved_on_the_day(self) -> bool:
        return self.day in self.streak.days


def todays(player: Player | None) -> list[Daily]:
    """One a game."""
    day, streaks = days.today(), streaks_of(player)
    prepared = _prepared_for(day)
    own = _attempts_at(prepared, player)
    charts = {chart.kind: chart for chart in prepared}
    attempts = {chart.kind: own.get(chart.pk) for chart in prepared}
    return [Daily(kind, day, charts.get(kind), attempts.get(kind), streaks[kind]) for kind in KINDS]


def _prepared_for(day: date) -> list[Chart]:
    """Every view of the atlas asks. Once each game has its chart, the answer stays the same."""
    key = f"daily-charts:{day}"
    charts: list[Chart] | None = caches["local"].get(key)
    if charts is None:
        charts = days.charts_between(day, day)
        if len(charts) == len(KINDS):
            caches["local"].set(key, charts, timeout=60)
    return charts


def _attempts_at(charts: list[Chart], player: Player | None) -> dict[int, Attempt]:
    if player is None or not charts:
        return {}
    own = Attempt.objects.filter(player=player.pk, chart__in=[chart.pk for chart in charts])
    return {attempt.chart_id: attempt for attempt in own}


def of_month(player: Player | None, month: date) -> list[Daily]:
    """The month is given by any of its days."""
    last = month.replace(day=monthrange(month.year, month.month)[1])
    return of_charts(player, days.charts_between(month.replace(day=1), last))


def of_charts(player: Player | None, charts: list[Chart]) -> list[Daily]:
    attempts, streaks = _attempts_at(charts, player), streaks_of(player)
    return [
        Daily(chart.kind, day, chart, attempts.get(chart.pk), streaks[chart.kind])
        for chart in charts
        if (day := days.day_of(chart))
    ]


def share_line(request: HttpRequest, daily: Daily) -> str | None:
    """A result that holds no clue and no number of the chart. None until it is solved."""
    chart, attempt = daily.chart, daily.attempt
    if chart is None or attempt is None or not attempt.is_solved:
        return None
    if attempt.time_ms is not None:
        result = _("solved in %(time)s") % {"time": format_time(attempt.time_ms)}
    else:
        result = _("solved with a hint") if attempt.assisted else _("solved")
    parts = [
        _("Daily %(game)s, %(day)s") % {"game": daily.title, "day": days.name_day(daily.day)},
        f"{chart.dimensions} {chart.get_grade_display().lower()}",
        result,
    ]
    if daily.day == days.today() and (count := daily.streak.current) > 1:
        streak = ngettext("%(count)s day in a row", "%(count)s days in a row", count)
        parts.append(streak % {"count": count})
    return " · ".join([*parts, public_url(request, chart.get_absolute_url())])
