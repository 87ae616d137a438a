"""The choice of game, size and grade that free_play/chart_picker.html offers."""

from typing import Any

from django.http import HttpRequest

from charts.games import GAMES
from charts.models import GRADE_CHOICES, Chart
from charts.pool.supply import UsedUp
from game.sizes import dimensions
from leaderboard.free_play.api import ChoiceSerializer

USED_UP = {"used_up": [UsedUp.default_detail]}


def offer_choices(like: Chart | None = None, *, for_race: bool = False) -> dict[str, Any]:
    """The template's context, with the answers that would give another chart like this one."""
    rows = []
    for kind, game in GAMES.items():
        sizes, grades = game.race_sizes if for_race else game.sizes, game.grid.grades
        is_alike = like is not None and like.kind == kind and like.shape in sizes
        rows.append(
            {
                "kind": kind,
                "title": game.title,
                "sizes": [(size, dimensions(size)) for size in sizes],
                "grades": [(grade, label) for grade, label in GRADE_CHOICES if grade in grades],
                "size": like.shape if like and is_alike else game.usual_size,
                "grade": like.grade if like and like.grade in grades else grades[0],
            }
        )
    return {"games": rows, "chosen_kind": like.kind if like else next(iter(GAMES))}


def read_choice(request: HttpRequest) -> ChoiceSerializer:
    # Each game has its own rows of sizes and of grades.
    prefix = f"{request.POST.get('kind')}-"
    answers = {name.removeprefix(prefix): answer for name, answer in request.POST.dict().items()}
    return ChoiceSerializer(data=answers)
