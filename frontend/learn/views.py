import json
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_safe

from charts.catalogue import current_catalogue
from charts.games import GAMES
from charts.lessons import describe_first_chart, describe_lesson
from frontend.atlas.way_on import find_way_on
from frontend.learn.topics import Topic, list_topics
from leaderboard.attempts.progress import progress_of
from leaderboard.learning.models import FIRST_CHART
from leaderboard.learning.progress import studies_of
from summandum_site.accounts.players import find_player


@require_safe
def learn(request: HttpRequest) -> HttpResponse:
    studies = studies_of(find_player(request))
    courses = []
    for kind, game in GAMES.items():
        topics = list_topics(kind, studies)
        finished = [place for place, topic in enumerate(topics) if topic.is_finished]
        # Whoever began further on is not sent back to the start before the end.
        start = max(finished, default=0)
        left = [topic for topic in topics[start:] + topics[:start] if not topic.is_finished]
        course = {"kind": kind, "game": game, "topics": topics, "finished": len(finished)}
        courses.append(course | {"next": left[0] if left else None})
    return render(request, "learn/index.html", {"courses": courses})


@require_safe
def first_chart(request: HttpRequest, kind: str) -> HttpResponse:
    context = _find(request, kind, FIRST_CHART)
    onward = _way_back(request) or _new_chart(request, kind)
    context |= {"script": json.dumps(describe_first_chart(kind)), "onward": onward}
    return _show(request, "first-chart", context)


@require_safe
def lesson(request: HttpRequest, kind: str, idea: str) -> HttpResponse:
    context = _find(request, kind, idea)
    return _show(request, "lesson", context | {"script": json.dumps(describe_lesson(kind, idea))})


@require_safe
def drill(request: HttpRequest, kind: str, idea: str) -> HttpResponse:
    if idea == FIRST_CHART:
        raise Http404
    return _show(request, "drill", _find(request, kind, idea))


def _find(request: HttpRequest, kind: str, code: str) -> dict[str, Any]:
    topics = list_topics(kind, studies_of(find_player(request))) if kind in GAMES else []
    following: list[Topic | None] = [*topics[1:], None]
    for topic, after in zip(topics, following, strict=False):
        if topic.code == code:
            return {"kind": kind, "game": GAMES[kind], "topic": topic, "following": after}
    raise Http404


def _new_chart(request: HttpRequest, kind: str) -> str:
    catalogue = current_catalogue()
    played = progress_of(find_player(request))
    shelved = {slug: progress for slug, progress in played.items() if slug in catalogue.entries}
    new = find_way_on(catalogue, kind, shelved).new
    return reverse("chart", args=[new.slug]) if new else reverse("free-play")


def _way_back(request: HttpRequest) -> str:
    """The page that sent the player here, if it wants them back."""
    address = request.GET.get("next", "")
    return address if url_has_allowed_host_and_scheme(address, allowed_hosts=None) else ""


def _show(request: HttpRequest, module: str, context: dict[str, Any]) -> HttpResponse:
    context |= {"module": f"learn/{module}", "way_back": _way_back(request)}
    return render(request, "learn/page.html", context)
