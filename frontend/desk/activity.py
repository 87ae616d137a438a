"""The plots on the desk's first page. Each has its own scale, since solves dwarf the others."""

from datetime import date
from typing import Any, NamedTuple

from leaderboard.activity.counting import recent_days

TITLES = {"players": "Players who solved", "solves": "First solves", "claims": "Claims"}


class Bar(NamedTuple):
    day: date
    total: int
    percent: float


def plot_activity() -> dict[str, Any]:
    days, plots = recent_days(), []
    for field, title in TITLES.items():
        totals = {day.date: getattr(day, field) or 0 for day in days}
        most = max(totals.values())
        bars = [Bar(day, n, round(100 * n / (most or 1), 1)) for day, n in totals.items()]
        plots.append({"title": title, "bars": bars, "most": most, "today": bars[-1].total})
    counted_at = max(filter(None, (day.counted_at for day in days)), default=None)
    return {"plots": plots, "days": days, "counted_at": counted_at}
