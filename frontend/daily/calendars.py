"""The archive's months, laid out in weeks."""

from calendar import Calendar, day_name
from datetime import date, timedelta
from typing import Any

from game.kinds import KINDS
from leaderboard.daily import dailies, days
from summandum_site.accounts.models import Player


def first_month() -> date:
    return (days.first_day() or days.today()).replace(day=1)


def lay_out_month(player: Player | None, month: date) -> dict[str, Any]:
    """The context of `standing/month.html`. `month` is its first day."""
    found = {(daily.kind, daily.day): daily for daily in dailies.of_month(player, month)}
    out = [day for _, day in found]
    # Weeks that are still to come, or that came before the site did, would be dead space.
    weeks = [
        week
        for week in Calendar().monthdatescalendar(month.year, month.month)
        if out and week[0] <= max(out) and week[-1] >= min(out)
    ]
    earlier = (month - days.ONE_DAY).replace(day=1)
    later = (month + timedelta(days=31)).replace(day=1)

    def square(kind: str, day: date) -> tuple[date | None, dailies.Daily | None]:
        return day if day.month == month.month else None, found.get((kind, day))

    return {
        "month": month,
        "today": days.today(),
        "earlier": earlier if earlier >= first_month() else None,
        "later": later if later <= days.today() else None,
        "weekdays": list(day_name),
        "calendars": [
            (grid.title, [[square(kind, day) for day in week] for week in weeks])
            for kind, grid in KINDS.items()
            if weeks
        ],
    }
