"""The one way to choose a game, a size and a grade: new_charts/picker.html, and its answer."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from charts.games import GAMES
from charts.games.game import Game
from charts.models import GRADE_NAMES, Chart
from charts.pool.supply import UsedUp
from game.sizes import dimensions

USED_UP = {"used_up": [UsedUp.default_detail]}

# A "kind", a "size" and a "grade", as the API takes them. Any may be missing or wrong.
Choice = Mapping[str, str]


class Option(NamedTuple):
    value: str
    label: object
    note: object = ""


class Offer(NamedTuple):
    sizes: list[Option]
    grades: list[Option]


def any_chart(game: Game) -> Offer:
    sizes = [Option(str(size), dimensions(size)) for size in game.sizes]
    return Offer(sizes, [Option(grade, GRADE_NAMES[grade]) for grade in game.grid.grades])


def unseen_chart(game: Game) -> Offer:
    sizes = [Option(str(size), dimensions(size)) for size in game.race_sizes]
    return any_chart(game)._replace(sizes=sizes)


def sprint_chart(game: Game) -> Offer:
    """Each size has its one grade."""
    sizes = [
        Option(str(each.size), dimensions(each.size), GRADE_NAMES[each.grade])
        for each in game.disciplines
    ]
    return Offer(sizes, [])


def picker(offer_of: Callable[[Game], Offer], chosen: Choice, prefix: str = "") -> dict[str, Any]:
    """The template's `picker`. Where `chosen` has no answer that is on offer, the usual one is."""
    kind = chosen.get("kind") if chosen.get("kind") in GAMES else next(iter(GAMES))
    games = []
    for each, game in GAMES.items():
        sizes, grades = offer_of(game)
        size = chosen.get("size") if each == kind else None
        games.append(
            {
                "kind": each,
                "title": game.title,
                "sizes": sizes,
                "grades": grades,
                "size": _first_on_offer(sizes, size, str(game.usual_size)),
                "grade": _first_on_offer(grades, chosen.get("grade")),
            }
        )
    return {"games": games, "kind": kind, "prefix": prefix}


def _first_on_offer(options: list[Option], *wishes: str | None) -> str | None:
    values = [option.value for option in options]
    return next((wish for wish in (*wishes, *values) if wish in values), None)


def like(chart: Chart | None) -> Choice:
    return {"kind": chart.kind, "size": str(chart.shape), "grade": chart.grade} if chart else {}


def read_choice(form: Mapping[str, Any], prefix: str = "") -> Choice:
    # Each game has its own rows of sizes and of grades.
    kind = form.get(f"{prefix}kind", "")
    return {"kind": kind} | {
        name: form.get(f"{prefix}{kind}-{name}", "") for name in ("size", "grade")
    }
