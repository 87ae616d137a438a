from django import template

from leaderboard.times import format_time

register = template.Library()
register.filter("solve_time", format_time)


@register.filter
def solve_time_or_dash(time_ms: int | None) -> str:
    return "–" if time_ms is None else format_time(time_ms)
