"""The words of the shelves that come with the site. They are stored in English."""

from collections.abc import Iterator
from typing import NamedTuple

from django.conf import settings
from django.utils.translation import gettext as _
from django.utils.translation import override

from charts.games import GAMES
from charts.models import GRADE_NAMES
from game.sizes import dimensions
from summandum_site.base.languages import cache_per_language


class ShippedShelf(NamedTuple):
    kind: str
    name: str
    title: str
    description: str


def _shipped_shelves() -> Iterator[ShippedShelf]:
    for kind, game in GAMES.items():
        for size, description in game.shelves.items():
            title = f"{game.title} {dimensions(size)}"
            yield ShippedShelf(kind, f"{kind}-{size}", title, str(description))
        for grade, description in game.graded_shelves.items():
            # Translators: the title of a shelf whose charts are all of one grade.
            title = _("%(grade)s %(game)s") % {"grade": GRADE_NAMES[grade], "game": game.title}
            yield ShippedShelf(kind, f"{kind}-{grade}", title, str(description))


def shipped_shelves() -> list[ShippedShelf]:
    with override(settings.LANGUAGE_CODE):
        return list(_shipped_shelves())


@cache_per_language(1)
def _translations() -> dict[str, str]:
    pairs = zip(shipped_shelves(), _shipped_shelves(), strict=True)
    return {
        stored: shown
        for english, own in pairs
        for stored, shown in [(english.title, own.title), (english.description, own.description)]
    }


def translate_shipped(text: str) -> str:
    """A shelf's title or description. What a curator has written stays as it is."""
    return _translations().get(text, text)
