from django.utils.translation import gettext as _

from charts.catalogue import Catalogue
from charts.games import GAMES
from charts.models import Chart, Origin
from leaderboard.daily.days import day_of, name_day


def name_chart(chart: Chart, catalogue: Catalogue) -> dict[str, str]:
    """The `title` and `subtitle` by which pages call a chart."""
    title, grade = str(chart), chart.get_grade_display()
    if entry := catalogue.entries.get(chart.slug):
        title = catalogue.shelves[entry.shelf_id].title
        place = _("Chart %(number)s") % {"number": entry.number}
        grade = grade if GAMES[chart.kind].shows_grades else ""
    elif day := day_of(chart):
        place = _("Daily, %(day)s") % {"day": name_day(day)}
    elif chart.raced_until:
        place = _("Race")
    elif chart.origin == Origin.SPRINT:
        place = _("Sprint")
    elif chart.origin == Origin.EVENT:
        place = _("Event")
    elif chart.origin == Origin.FREE:
        place = _("Free play")
    elif chart.origin == Origin.OWN:
        place = _("A player’s own")
    else:
        place = _("Not in the atlas")
    return {"title": title, "subtitle": " · ".join(filter(None, [place, grade]))}
