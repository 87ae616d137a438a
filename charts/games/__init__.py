"""What the site offers of each game, and says of it. The rules themselves are in `game`."""

from importlib import import_module
from types import ModuleType

from charts.games.game import Game
from game.kinds import KINDS

__all__ = ["GAMES", "Game", "part_of"]


def part_of(kind: str, name: str) -> ModuleType:
    """The module `name` in this game's folder."""
    return import_module(f"{__name__}.{kind}.{name}")


GAMES: dict[str, Game] = {kind: import_module(f"{__name__}.{kind}").GAME for kind in KINDS}
