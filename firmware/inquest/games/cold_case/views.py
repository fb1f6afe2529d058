"""What the detective may know. The truth comes in only once the accusation is made."""

from __future__ import annotations

from inquest.games.cold_case import CLUES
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

    Stage = Literal["opening", "line-up", "file", "answer", "verdict", "meaning", "scores", "rank"]

    class Round(protocols.Round):
        stage: Stage
        opening: int  # its place in STORIES
        cast: list[str]  # the suspects' English names
        clues: list[Json]  # all six: `card`, `space` and `meant`
        rival: int  # the seat of the innocent whom they fit best
        alibi: int | None  # the place of a clue that fits none of the rival's cards
        crossed: list[list[str]]  # a suspect and a card, or "" for the suspect

    class Run(TypedDict):
        """The three lists are of the cases before this one."""

        points: list[int]
        openings: list[int]
        murderers: list[str]  # their English names
        to_beat: int  # the best run before this one
        counts: bool  # its number had not been played here before
        old_scale: bool  # it began on 0.2.0

    class Verdict(TypedDict):
        murderer: str
        solution: list[str]  # with Deception's decks, the means and the clue
        telling: list[str]  # the card in each of the murderer's rows that was meant most
        accused: str
        named: list[str]
        meant: list[list[str]]  # for all six clues, asked for or not
        rival: str
        alibi: list[str]  # the heading and space that ruled the rival out, if any did

    class Own(TypedDict):
        kinds: list[str]
        clues: list[Clue]
        suspects: list[str]
        told: list[str]
        stage: Stage
        opening: int
        crossed: list[list[str]]
        worth: int
        next_worth: int  # after one more clue
        points: list[int]
        openings: list[int]  # of the cases before this one
        to_beat: int
        counts: bool
        old_scale: bool
        verdict: Verdict | None

    class View(TableView, Own):
        pass


def public(game: Game, hands: dict[str, str], round_: Round, run: Run) -> Own:
    given = round_["clues"][: game.clues]
    kinds = [say("Possessions"), say("Environments")]
    return {
        "kinds": [say("a row of cards|Means"), say("evidence|Clues")] if game.solution else kinds,
        "clues": [
            clue(each["card"], each["space"], True, 1 < number == len(given), "")
            for number, each in enumerate(given, 1)
        ],
        "suspects": game.suspects[:],
        "told": [],  # Nobody has a role to look at again.
        "stage": round_["stage"],
        "opening": round_["opening"],
        "crossed": [each[:] for each in round_["crossed"]],
        "worth": game.worth,
        "next_worth": game.worths[min(game.clues, CLUES - 1)],
        "points": game.points[:],
        "openings": run["openings"][:],
        "to_beat": run["to_beat"],
        "counts": run["counts"],
        "old_scale": run["old_scale"],
        "verdict": _verdict(game, hands, round_) if game.accused else None,
    }


def cards_at(hand: str, positions: tuple[int, ...] | None) -> list[str]:
    return [row.split("\t")[at - 1] for row, at in zip(hand.split("\n"), positions or ())]


def most_meant(rows: list[list[str]], meant: list[str]) -> list[str]:
    """From each row of a hand, the first of the cards that the clues meant most often."""
    counts = [[meant.count(card) for card in row] for row in rows]
    return [row[times.index(max(times))] for row, times in zip(rows, counts)]


def _verdict(game: Game, hands: dict[str, str], round_: Round) -> Verdict:
    hand, clues, alibi = hands[game.murderer], round_["clues"], round_["alibi"]
    solution, rows = cards_at(hand, game.solution), [row.split("\t") for row in hand.split("\n")]
    return {
        "murderer": game.murderer,
        "solution": solution,
        "telling": solution or most_meant(rows, [each["meant"] for each in clues]),
        "accused": game.accused,
        "named": cards_at(hands[game.accused], game.named),
        "meant": meanings(clues, "space"),
        "rival": game.suspects[round_["rival"]],
        "alibi": [] if alibi is None else meanings([clues[alibi]], "space")[0][:2],
    }
