"""The archive's months, laid out in weeks."""

from calendar import MONDAY, Calendar
from datetime import date, timedelta
from typing import Any, NamedTuple

from django.utils.formats import date_format, get_format
from django.utils.translation import get_language, gettext, gettext_lazy

from charts.games import GAMES
from leaderboard.daily import dailies, days
from summandum_site.accounts.models import Player

STATES = {
    "new": gettext_lazy("New"),
    "begun": gettext_lazy("Begun"),
    "solved": gettext_lazy("Solved later"),
    "kept": gettext_lazy("Solved on the day"),
}


class Square(NamedTuple):
    day: date
    url: str = ""
    state: str = ""
    label: str = ""


def first_month() -> date:
    return (days.first_day() or days.today()).replace(day=1)


def lay_out_month(player: Player | None, month: date) -> dict[str, Any]:
    """The context of `daily/month.html`. `month` is its first day."""
    found = {(daily.kind, daily.day): daily for daily in dailies.of_month(player, month)}
    out = [day for _, day in found]
    # Weeks that are still to come, or that came before the site did, would be dead space.
    weeks = [
        week
        for week in Calendar(_first_weekday()).monthdatescalendar(month.year, month.month)
        if out and week[0] <= max(out) and week[-1] >= min(out)
    ]
    earlier = (month - days.ONE_DAY).replace(day=1)
    later = (month + timedelta(days=31)).replace(day=1)

    def square(kind: str, day: date) -> Square | None:
        return _square(day, found.get((kind, day))) if day.month == month.month else None

    return {
        "month": month,
        "today": days.today(),
        "earlier": earlier if earlier >= first_month() else None,
        "later": later if later <= days.today() else None,
        "weekdays": weeks[0] if weeks else [],
        "states": STATES,
        "calendars": [
            (game.title, [[square(kind, day) for day in week] for week in weeks])
            for kind, game in GAMES.items()
            if weeks
        ],
    }


def _first_weekday() -> int:
    """Django counts from Sunday, and its English is American, which the site's is not."""
    return MONDAY if get_language() == "en" else (int(get_format("FIRST_DAY_OF_WEEK")) - 1) % 7


def _square(day: date, daily: dailies.Daily | None) -> Square:
    if daily is None or daily.chart is None:
        return Square(day)
    state = "kept" if daily.solved_on_the_day else daily.state
    # Translators: a day in the calendar, with its date, a game and how it stands.
    label = gettext("%(day)s, %(game)s: %(state)s") % {
        # Translators: a day and its month, in the letters of Django's `date` filter.
        "day": date_format(day, gettext("j F")),
        "game": daily.title,
        "state": STATES[state],
    }
    return Square(day, daily.chart.get_absolute_url(), state, label)
