from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib.sitemaps import Sitemap
from django.urls import reverse
from django.utils.translation import get_language

from charts.catalogue import current_catalogue
from charts.games import DISCIPLINES
from frontend.learn.topics import list_topics
from game.kinds import KINDS
from leaderboard.daily.days import daily_charts

PLAIN_PAGES = [
    *("atlas", "daily", "free-play", "learn", "sprints", "races", "events", "records"),
    *("own-charts", "about", "privacy"),
]


class PublicSitemap(Sitemap[str]):
    limit = 1000

    def get_domain(self, site: Any = None) -> str:
        return urlsplit(settings.SITE_URL).netloc or super().get_domain(site)


class Pages(PublicSitemap):
    """In each language, since a crawler asks for none."""

    i18n = alternates = True

    def items(self) -> list[str]:
        return [
            *map(reverse, PLAIN_PAGES),
            *(reverse("help", args=[kind]) for kind in KINDS),
            *(topic.url for kind in KINDS for topic in list_topics(kind, [])),
            *(reverse("sprint-board", args=[key]) for key in DISCIPLINES),
        ]

    def location(self, path: str) -> str:
        language = get_language()
        return path if language == settings.LANGUAGE_CODE else f"{path}?language={language}"


class Shelves(PublicSitemap):
    def items(self) -> list[str]:
        return [shelf.slug for shelf in current_catalogue().shelves.values()]

    def location(self, slug: str) -> str:
        return reverse("shelf", args=[slug])


class Charts(PublicSitemap):
    def items(self) -> list[str]:
        return [*current_catalogue().entries, *daily_charts().values_list("slug", flat=True)]

    def location(self, slug: str) -> str:
        return reverse("chart", args=[slug])


SITEMAPS = {"pages": Pages, "shelves": Shelves, "charts": Charts}
