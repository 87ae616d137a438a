from django import template

from leaderboard.times import format_time

register = template.Library()
register.filter("solve_time", format_time)
