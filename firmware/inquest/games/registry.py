"""All the games on offer."""

from inquest.games import NAMES, parts_of

GAMES = tuple(parts_of(name) for name in NAMES)
GAMES_BY_NAME = {game.name: game for game in GAMES}
