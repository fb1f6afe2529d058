"""All the games on offer. A new game is one folder and its name here."""

from inquest.games.cold_case.parts import COLD_CASE
from inquest.games.deception.parts import DECEPTION
from inquest.games.singing_bone.parts import SINGING_BONE

GAMES = (SINGING_BONE, DECEPTION, COLD_CASE)
GAMES_BY_NAME = {game.name: game for game in GAMES}
