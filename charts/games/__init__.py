"""What the site offers of each game, and says of it. The rules themselves are in `game`."""

from charts.game_parts import part_of
from charts.games.game import Game
from game.kinds import KINDS

GAMES: dict[str, Game] = {kind: part_of(kind).GAME for kind in KINDS}
DISCIPLINES = {each.key: each for game in GAMES.values() for each in game.disciplines}
