"""A game's first chart and lessons, as one player's pages list them."""

from typing import Any, NamedTuple

from django.urls import reverse
from django.utils.translation import gettext

from charts.games.course import course_of
from charts.hints.stages import wording_of
from charts.models import GRADE_NAMES
from leaderboard.learning.models import FIRST_CHART


class Topic(NamedTuple):
    kind: str
    code: str
    title: str
    summary: str
    url: str
    drill_url: str = ""
    grade: str = ""
    is_finished: bool = False
    drills_solved: int = 0


def list_topics(kind: str, studies: list[Any]) -> list[Topic]:
    topics = {
        FIRST_CHART: Topic(
            kind,
            FIRST_CHART,
            gettext("Your first chart"),
            gettext("The rules, one move at a time. It takes two minutes, with no clock."),
            reverse("first-chart", args=[kind]),
        )
    }
    ideas = wording_of(kind).ideas
    for code, lesson in course_of(kind).lessons.items():
        url, drill_url = (reverse(route, args=[kind, code]) for route in ("lesson", "drill"))
        name, meaning = map(str, ideas[code])
        topics[code] = Topic(
            kind, code, name, meaning, url, drill_url, str(GRADE_NAMES[lesson.grade])
        )
    for study in studies:
        # A course may have lost a lesson since.
        if study["kind"] == kind and study["topic"] in topics:
            topics[study["topic"]] = topics[study["topic"]]._replace(
                is_finished=bool(study["finished_at"]), drills_solved=study["drills_solved"]
            )
    return list(topics.values())
