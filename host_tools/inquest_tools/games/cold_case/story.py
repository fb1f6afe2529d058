"""The story of a run of Cold Case."""

from collections.abc import Iterator

from inquest.games.cold_case import CASES
from inquest.games.cold_case.ranks import RANKS, rank
from inquest.games.cold_case.rules import Game
from inquest.words import listed, say, say_count
from inquest_tools.games.phrases import Hand, evidence, hands, indented, meaning, token
from inquest_tools.games.record import Move, Moves


def tell(game: Game, moves: Moves) -> Iterator[str]:
    """`moves` yields each move just after it is made in `game`."""
    names = listed(game.players)
    yield say_count(
        "{names} opens the files.", "{names} open the files.", len(game.players), names=names
    )
    dealt: dict[str, Hand] = {}
    for move in moves:
        if move["do"] == "deal":
            dealt = hands(move, game.suspects)
            yield from ("", say("Case {number}", number=len(game.points) + 1))
        yield from indented(_MOVES[move["do"]](game, move, dealt))
    yield from ("", _ending(game))


def _deal(game: Game, move: Move, dealt: dict[str, Hand]) -> Iterator[str]:
    yield say("The truth: {theory}.", theory=_theory(game.murderer, game.solution, dealt))
    rows = (say("means"), say("evidence|clues")) if game.solution else (say("owns"), say("seen at"))
    yield from evidence(dealt, rows)


def _clue(game: Game, move: Move, dealt: dict[str, Hand]) -> Iterator[str]:
    yield say("Clue {number} - {clue}", number=game.clues, clue=token(move, "space"))
    yield from indented(meaning(move))


def _accuse(game: Game, move: Move, dealt: dict[str, Hand]) -> Iterator[str]:
    yield say("The accusation: {theory}.", theory=_theory(game.accused, game.named, dealt))
    if points := game.points[-1]:
        yield say("{name} is caught, for {points} points.", name=game.murderer, points=points)
    else:
        yield say("{name} gets away with it.", name=game.murderer)


def _ending(game: Game) -> str:
    score = sum(game.points)
    if game.finished:
        earned = say(RANKS[rank(score)][1])
        return say("The run scores {score}, for the rank of {rank}.", score=score, rank=earned)
    return say(
        "The record stops here, with {score} points from {number} of {total} cases.",
        score=score,
        number=len(game.points),
        total=CASES,
    )


def _theory(name: str, picks: tuple[int, int] | None, dealt: dict[str, Hand]) -> str:
    if not picks:
        return name
    numbered = say("means {number}", number=picks[0]), say("clue {number}", number=picks[1])
    rows = zip(dealt.get(name, [[], []]), picks, numbered, strict=True)
    means, clue = (row[at - 1] if at <= len(row) else number for row, at, number in rows)
    return say("{name}, with {means} and {clue}", name=name, means=means, clue=clue)


_MOVES = {"deal": _deal, "clue": _clue, "accuse": _accuse}
