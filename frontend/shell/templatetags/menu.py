"""The main menu: five places at most, each with a row of its own pages."""

from typing import Any, NamedTuple

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from game.kinds import KINDS

register = template.Library()


class Page(NamedTuple):
    """`route` and `within`, the pages that are reached from it, are names of URLs."""

    title: StrOrPromise
    route: str
    within: tuple[str, ...] = ()
    args: tuple[str, ...] = ()
    # The atlas shows a page that has these as a card.
    icon: str = ""
    summary: StrOrPromise = ""

    @property
    def url(self) -> str:
        return reverse(self.route, args=self.args)


class Place(NamedTuple):
    """It leads to its first page."""

    title: StrOrPromise
    pages: list[Page]


ATLAS = Place(
    _("Atlas"),
    [
        Page(_("Shelves"), "atlas", ("shelf", "offline-atlas")),
        Page(
            _("Free play"),
            "free-play",
            icon="plus",
            summary=_("A new chart, in the size and grade that you pick."),
        ),
        Page(
            _("Your own chart"),
            "own-charts",
            ("own-draw",),
            icon="notes",
            summary=_("Paste or draw a chart from anywhere, and play it with hints."),
        ),
    ],
)
PLACES = [
    ATLAS,
    Place(_("Daily"), [Page(_("Daily charts"), "daily", ("daily-archive",))]),
    Place(
        _("Learn"),
        [Page(_("Lessons"), "learn"), Page(_("How to play"), "help", args=(next(iter(KINDS)),))],
    ),
    Place(
        _("Compete"),
        [
            Page(
                _("Sprints"),
                "sprints",
                ("sprint", "sprint-board", "sprint-week", "sprint-replay"),
                icon="podium",
                summary=_("Five charts that nobody has seen, against the clock."),
            ),
            Page(_("Races"), "races", ("race",)),
            Page(_("Events"), "events", ("event", "event-new", "event-edit")),
        ],
    ),
    Place(
        _("Records"),
        [Page(_("Leaderboards"), "records", ("shelf-board",)), Page(_("My progress"), "progress")],
    ),
]


@register.simple_tag
def menu(request: HttpRequest | None) -> dict[str, Any]:
    """The `places`, and the `place` and `page` that the request is within."""
    route = getattr(getattr(request, "resolver_match", None), "url_name", None)
    for place in PLACES:
        for page in place.pages:
            if route == page.route or route in page.within:
                return {"places": PLACES, "place": place, "page": page}
    return {"places": PLACES}
