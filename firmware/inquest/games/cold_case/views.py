"""What the detective may know. The truth comes in only once the accusation is made."""

from __future__ import annotations

from inquest.lead.meaning import meanings
from inquest.match.view import clue
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal, TypedDict

    from inquest import protocols
    from inquest.games.cold_case.rules import Game
    from inquest.match.rulebook import Json
    from inquest.match.view import Clue, TableView

    Stage = Literal["opening", "line-up", "file", "verdict", "meaning", "scores", "rank"]

    class Round(protocols.Round):
        stage: Stage
        opening: int  # its place in OPENINGS
        pile: list[str]  # the clue cards or tiles that the device holds, then those to be drawn
        to_beat: int  # the best run before this one

    class Carried(TypedDict):
        points: list[int]
        openings: list[int]
        murderers: list[str]

    class Verdict(TypedDict):
        murderer: str
        solution: list[str]  # with Deception's decks, the means and the clue
        accused: str
        named: list[str]
        meant: list[list[str]]

    class Own(TypedDict):
        kinds: list[str]
        clues: list[Clue]
        suspects: list[str]
        told: list[str]
        stage: Stage
        opening: int
        worth: int
        points: list[int]
        openings: list[int]  # of the cases before this one
        to_beat: int
        verdict: Verdict | None

    class View(TableView, Own):
        pass


def public(game: Game, moves: list[Json], round_: Round, earlier: Carried) -> Own:
    clues = [move for move in moves if move["do"] == "clue"]
    kinds = [say("Possessions"), say("Environments")]
    return {
        "kinds": [say("a row of cards|Means"), say("evidence|Clues")] if game.solution else kinds,
        "clues": [
            clue(move["card"], move["space"], True, 1 < number == len(clues), "")
            for number, move in enumerate(clues, 1)
        ],
        "suspects": game.suspects[:],
        "told": [],  # Nobody has a role to look at again.
        "stage": round_["stage"],
        "opening": round_["opening"],
        "worth": game.worth,
        "points": game.points[:],
        "openings": earlier["openings"][:],
        "to_beat": round_["to_beat"],
        "verdict": _verdict(game, moves[0]["hands"], clues) if game.accused else None,
    }


def cards_at(hand: str, positions: tuple[int, ...] | None) -> list[str]:
    return [row.split("\t")[at - 1] for row, at in zip(hand.split("\n"), positions or ())]


def _verdict(game: Game, hands: dict[str, str], clues: list[Json]) -> Verdict:
    return {
        "murderer": game.murderer,
        "solution": cards_at(hands[game.murderer], game.solution),
        "accused": game.accused,
        "named": cards_at(hands[game.accused], game.named),
        "meant": meanings(clues, "space"),
    }
