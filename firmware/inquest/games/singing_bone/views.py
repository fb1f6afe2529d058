"""What the table, or one player, may know. Each view lists what it lets in."""

from __future__ import annotations

from inquest.games.singing_bone import ROW
from inquest.match.view import clue
from inquest.memo import parts
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Literal, NotRequired, TypedDict

    from inquest import protocols
    from inquest.games.singing_bone.rules import Game, Verdict
    from inquest.match.rulebook import Json
    from inquest.match.view import Clue, TableView

    Stage = Literal[
        "clues",
        "last glass",
        "locking",
        "count",
        "three",
        "pointing",
        "opened",
        "singing",
        "unmasked",
        "won",
        "revealed",
        "scores",
        "winners",
    ]

    class Round(protocols.Round):
        songs: list[str]  # the Bone's hand, then the cards still to be drawn
        stage: Stage
        pointed: list[list[Any]]  # who, at whom
        locked: list[list[Any]]  # the same, from phones. It is secret until the pointing.
        times_left: dict[str, int]  # of each stage's hourglass as it was left, for taking that back
        seating: list[str] | None  # for the next round, if it is to change

    class Own(TypedDict):
        kinds: list[str]
        clues: list[Clue]
        stage: Stage
        sealed: list[list[Any]]  # who, after how many clues
        unsealed: list[str]
        pointed: list[list[Any]]
        locked: list[str]  # who has chosen on a phone
        opened: list[list[Any]]  # who sealed, against whom
        murderer: str | None
        outcome: Verdict | None
        seating: list[str]  # for the next round
        right: int  # how many accused the murderer
        scores: dict[str, int]
        winners: list[str]
        meant: NotRequired[list[list[str]]]  # by the device's clues, from the reveal

    class View(TableView, Own):
        pass

    class Secrets(TypedDict, total=False):
        role: Literal["bone", "murderer", "innocent"]
        murderer: str
        hand: list[list[str]]


def public(game: Game, clues: list[Json], table: Round) -> Own:
    opened = game.outcome or table["stage"] in ("opened", "singing")
    return {
        "kinds": [say("Possessions"), say("Environments")],
        "clues": [_sung(move, at + 1, len(clues)) for at, move in enumerate(clues)],
        "stage": table["stage"],
        "sealed": [[by, clues] for by, _, clues in game.seals],
        "unsealed": game.unsealed,
        "pointed": [pointing[:] for pointing in table["pointed"]],
        "locked": [by for by, _ in table["locked"]],
        "opened": [[by, accused] for by, accused, _ in game.seals] if opened else [],
        "murderer": game.murderer if game.outcome else None,
        "outcome": _copied(game.outcome) if game.outcome else None,
        "seating": (table["seating"] or game.players)[:],
        "right": list(game.accusations.values()).count(game.murderer),
        "scores": dict(game.scores),
        "winners": game.winners[:],
    }


def private(game: Game, table: Round, name: str) -> Secrets:
    if name == game.lead:
        hand = [list(parts(card, "\t")) for card in table["songs"][:ROW]]
        return {"role": "bone", "murderer": game.murderer, "hand": hand}
    return {"role": "murderer" if name == game.murderer else "innocent"}


def _sung(move: Json, number: int, played: int) -> Clue:
    space = move["space"]
    words = say("Space {number}", number=space) if space else say("Played")
    card = move.get("card") or say("Clue {number}", number=number)
    return clue(card, space, True, 1 < number == played, words)


def _copied(verdict: Verdict) -> Verdict:
    points = verdict["points"] and dict(verdict["points"])
    return {"caught": verdict["caught"], "winners": verdict["winners"][:], "points": points}
