"""The games that the host knows, which must be all that the device offers."""

from typing import Any

from inquest.games import registry as firmware
from inquest_tools.games import cold_case, deception, singing_bone
from inquest_tools.games.description import Description

_DESCRIBED: tuple[Description[Any], ...] = (  # Each has a `Game` class of its own.
    singing_bone.GAME,
    deception.GAME,
    cold_case.GAME,
)


def describe(name: str) -> Description[Any]:
    for game in _DESCRIBED:
        if game.name == name:
            return game
    raise LookupError(f"the host has no game '{name}'; add its folder to {__name__}")


GAMES = {name: describe(name) for name in firmware.GAMES_BY_NAME}
DECKS = {deck.name: deck for game in GAMES.values() for deck in game.decks}
