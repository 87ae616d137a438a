"""What search engines and link previews are told of a page. One that is not here is private."""

from collections.abc import Callable
from typing import Any, NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from charts.models import PUBLIC_ORIGINS, Origin, Status
from frontend.public.cards import Card
from leaderboard.times import format_time

Page = dict[str, Any]
"""A template's context, with the `page_title` that it gave."""


def _titled(page: Page) -> Card:
    return Card(page["page_title"])


def _chart(page: Page) -> Card:
    return Card(page["title"], page["subtitle"], page["chart"].columns, page["chart"].rows)


def _race(page: Page) -> Card:
    chart = page["race"].chart
    return Card(page["page_title"], chart.get_grade_display(), chart.columns, chart.rows)


def _event(page: Page) -> Card:
    """The same for every event: even its title may name a class."""
    return Card(str(_("Join an event")), str(_("You are invited")))


def _result(page: Page) -> Card:
    time = page["time"]
    return Card(format_time(time.time_ms), page["page_title"], time.chart.columns, time.chart.rows)


def _always(page: Page) -> bool:
    return True


def _never(page: Page) -> bool:
    return False


def _is_lasting(page: Page) -> bool:
    chart = page["chart"]
    is_out = chart.status == Status.PUBLISHED and not page.get("is_play_test")
    return is_out and chart.origin in PUBLIC_ORIGINS


class Listing(NamedTuple):
    """`description` may name the page's %(title)s and the %(site)s."""

    description: StrOrPromise
    card: Callable[[Page], Card] | None = _titled
    is_indexed: Callable[[Page], bool] = _always


PRIVATE = Listing(_("%(title)s, at %(site)s."), None, _never)
_RACE = Listing(_("Race on one new chart. Join with this link, with no account."), _race, _never)
_RESULT = Listing(_("%(title)s. Watch every move, and try to beat the time."), _result, _never)
_SPRINT_BOARD = _("%(title)s. The best results over five unseen charts.")
_LESSON = Listing(_("%(title)s. A short lesson that you play, one move at a time."))
_OWN_CHART = Listing(_("%(title)s. Play it in your browser, with hints."), _chart, _never)

# By the name of the route.
LISTINGS = {
    "atlas": Listing(_("Play sum puzzles, and claim the fastest time.")),
    "shelf": Listing(_("%(title)s. A shelf of charts to play in your browser.")),
    "chart": Listing(
        _("%(title)s. Play it in your browser, and claim the fastest time."), _chart, _is_lasting
    ),
    "leaderboard": Listing(_("%(title)s. The fastest first solves."), _titled, _is_lasting),
    "shelf-board": Listing(_("%(title)s. Who has solved the most of this shelf, and how fast.")),
    "records": Listing(_("Who holds the most records, and the leaders of every shelf and sprint.")),
    "daily": Listing(_("One new chart of each game every day, the same for everyone.")),
    "daily-archive": Listing(_("%(title)s. Play the daily charts that you missed.")),
    "free-play": Listing(_("A new chart, in the size and grade that you pick.")),
    "own-charts": Listing(_("Paste or draw a chart from anywhere, and play it with hints.")),
    "help": Listing(_("%(title)s: the rules, a worked example and the controls.")),
    "learn": Listing(_("Learn each idea of solving in a short lesson, then drill it.")),
    "first-chart": _LESSON,
    "lesson": _LESSON,
    "sprints": Listing(_("Five unseen charts in a row. The middle three times make your result.")),
    "sprint-board": Listing(_SPRINT_BOARD),
    "sprint-week": Listing(_SPRINT_BOARD, is_indexed=_never),
    "races": Listing(_("Race your friends on one new chart, live.")),
    "events": Listing(_("Host a private contest for a class, a club or a family.")),
    "about": Listing(_("What %(site)s is, and how to reach those who run it.")),
    "privacy": Listing(_("What %(site)s stores about you, who sees it, and for how long.")),
    # These are for whoever is sent the link.
    "race": _RACE,
    "race-play": _RACE,
    "event": Listing(_("A private contest. Only its members can see the table."), _event, _never),
    "replay": _RESULT,
    "sprint-replay": _RESULT,
}


def listing_of(route: str, page: Page) -> Listing:
    if route == "chart" and page["chart"].origin == Origin.OWN:
        return _OWN_CHART
    return LISTINGS.get(route, PRIVATE)
