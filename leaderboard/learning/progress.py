from datetime import datetime
from typing import Any

from django.db import transaction

from charts.games.course import course_of
from game.kinds import KINDS
from leaderboard.learning.models import FIRST_CHART, Study
from summandum_site.accounts.models import Player

FACTS = ("kind", "topic", "finished_at", "drills_solved")


def topics_of(kind: str) -> list[str]:
    """In the order of teaching. An unknown game has none."""
    return [FIRST_CHART, *course_of(kind).lessons] if kind in KINDS else []


def studies_of(player: Player | None) -> list[Any]:
    return list(player.studies.order_by("pk").values(*FACTS)) if player else []


def kinds_studied(player: Player | None) -> set[str]:
    return set(
        Study.objects.filter(player=player.pk).values_list("kind", flat=True) if player else ()
    )


@transaction.atomic
def record(
    *, player: Player, kind: str, topic: str, finished_at: datetime | None, drills_solved: int
) -> Study:
    """Drills add up, and the earliest finish stands."""
    study, _ = Study.objects.select_for_update().get_or_create(
        player=player, kind=kind, topic=topic
    )
    study.finished_at = min(filter(None, (study.finished_at, finished_at)), default=None)
    study.drills_solved += drills_solved
    study.save()
    return study


def merge_studies(*, guest: Player, account: Player) -> None:
    for study in studies_of(guest):
        record(player=account, **study)
