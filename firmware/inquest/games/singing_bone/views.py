"""What the table, or one player, may know. Each view lists what it lets in."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone.rules import Game
    from inquest.table.rulebook import Json


def public(game: Game, clues: list[Json], table: Json) -> Json:
    opened = table["stage"] in ("opened", "singing", "revealed", "scores", "winners")
    return {
        "stage": table["stage"],
        "clues": [("card" in clue and clue["card"].split("\t"), clue["space"]) for clue in clues],
        "sealed": [(by, clues) for by, _, clues in game.seals],
        "unsealed": game.unsealed,
        "pointed": table["pointed"],
        "opened": [(by, accused) for by, accused, _ in game.seals] if opened else [],
        "murderer": game.murderer if game.outcome else None,
        "outcome": game.outcome,
        "scores": game.scores,
        "winners": game.winners,
    }


def private(game: Game, table: Json, name: str) -> Json:
    if name == game.lead:
        hand = [card.split("\t") for card in table["songs"][:3]]
        return {"role": "bone", "murderer": game.murderer, "hand": hand}
    return {"role": "murderer" if name == game.murderer else "innocent"}
