"""Which sizes and grades a game can make, and the words for those that it cannot."""

from game.errors import ChartError
from game.grid import Grade, Grid
from game.sizes import Oblong, Size, sides


def describe_sizes(game: type[Grid]) -> str:
    span = f"from {game.generated_sizes[0]} to {game.generated_sizes[-1]}"
    if game.generates_oblongs:
        return f"A new {game.title} has columns and rows {span}"
    return f"A new {game.title} is square, with a size {span}"


def check_size(game: type[Grid], size: Size) -> None:
    is_in_range = all(side in game.generated_sizes for side in sides(size))
    if not is_in_range or (isinstance(size, Oblong) and not game.generates_oblongs):
        raise ChartError(f"{describe_sizes(game)}, not {size}.")


def check_grade(game: type[Grid], grade: Grade | None) -> None:
    if grade and grade not in game.grades:
        raise ChartError(f"{game.title} has no {grade} grade. Its hardest is {game.grades[-1]}.")
