"""How a move holds one of the device's clues, with the card that it meant."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.lead.protocols import Clue
    from inquest.match.rulebook import Json


def noted(move: Json, key: str, clue: Clue) -> Json:
    """The move, with its card, its space and the card that it `meant`. `key` names the space."""
    move.update({"card": clue[0], key: clue[1], "meant": clue[2] or None})
    return move


def clue_of(move: Json, key: str) -> Clue:
    return move["card"], move[key], move["meant"] or ""


def meanings(moves: list[Json], key: str) -> list[list[str]]:
    """For a view: each clue's heading and space, and the card that it meant or ""."""
    found = []
    for move in moves:
        words = move["card"].split("\t")
        meaning = [words[0], words[move[key]], move["meant"] or ""]
        if meaning not in found:  # A marker may have been lifted and put back.
            found.append(meaning)
    return found
