"""The choice of game, size and grade that free_play/chart_picker.html offers."""

from typing import Any

from django.http import HttpRequest

from charts.games import GAMES
from charts.models import GRADE_CHOICES, Chart
from charts.pool.supply import UsedUp
from game.grid import Grade
from leaderboard.free_play.api import ChoiceSerializer

USED_UP = {"size": [UsedUp.default_detail]}


def offer_choices(like: Chart | None = None, *, for_race: bool = False) -> dict[str, Any]:
    """The template's context, with the answers that would give another chart like this one."""
    sizes = {kind: game.race_sizes if for_race else game.sizes for kind, game in GAMES.items()}
    chosen = {like.kind: like.size} if like and like.size in sizes[like.kind] else {}
    return {
        "games": [
            (kind, game.title, sizes[kind], chosen.get(kind, game.usual_size))
            for kind, game in GAMES.items()
        ],
        "grades": GRADE_CHOICES,
        "chosen_kind": like.kind if like else next(iter(GAMES)),
        "chosen_grade": like.grade if like else Grade.EASY,
    }


def read_choice(request: HttpRequest) -> ChoiceSerializer:
    # Each game has its own row of sizes.
    size = request.POST.get(f"{request.POST.get('kind')}-size")
    return ChoiceSerializer(data=request.POST.dict() | {"size": size})
