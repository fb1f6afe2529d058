"""The story of a game of Singing Bone."""

from collections.abc import Iterator

from inquest.games.singing_bone.rules import Game
from inquest.words import joined, listed, phrase, say, say_count
from inquest_tools.games.phrases import evidence, hands, indented, meaning, token
from inquest_tools.games.record import Move, Moves

# For each clue: where its token is not known, and where it is.
_SUNG = (
    (phrase("The Bone sings a first clue."), phrase("The Bone sings a first clue - {clue}")),
    (phrase("The Bone sings a second clue."), phrase("The Bone sings a second clue - {clue}")),
    (phrase("The Bone sings a third clue."), phrase("The Bone sings a third clue - {clue}")),
    (phrase("The Bone sings a fourth clue."), phrase("The Bone sings a fourth clue - {clue}")),
)


def tell(game: Game, moves: Moves) -> Iterator[str]:
    """`moves` yields each move just after it is made in `game`."""
    table = list(game.players)
    yield _opening(game)
    for move in moves:
        if move["do"] == "seat":
            yield ""
            yield from _coming_and_going(table, game.players)
            table = list(game.players)
            continue
        if move["do"] == "deal":
            yield ""
            yield say("Round {number}", number=game.judged + 1)
        yield from indented(_MOVES[move["do"]](game, move))
    yield ""
    yield from _ending(game)


def _opening(game: Game) -> str:
    if not game.options["scoring"]:
        return say("{names} sit down to play.", names=listed(game.players))
    return say_count(
        "{names} sit down to play {count} round for points.",
        "{names} sit down to play {count} rounds for points.",
        game.options["rounds"],
        names=listed(game.players),
    )


def _coming_and_going(before: list[str], after: list[str]) -> Iterator[str]:
    if gone := [name for name in before if name not in after]:
        yield say_count("{names} leaves.", "{names} leave.", len(gone), names=listed(gone))
    if new := [name for name in after if name not in before]:
        yield say_count("{names} joins.", "{names} join.", len(new), names=listed(new))
    yield say("The table is now {names}.", names=listed(after))


def _deal(game: Game, move: Move) -> Iterator[str]:
    if game.lead:
        yield from say(
            "{bone} is the Bone, and knows what the others must guess:\nthe murderer is {name}.",
            bone=game.lead,
            name=game.murderer,
        ).split("\n")
    else:
        yield say("The device is the Bone, and the murderer is {name}.", name=game.murderer)
    yield from evidence(hands(move, game.suspects), (say("owns"), say("seen at")))


def _clue(game: Game, move: Move) -> Iterator[str]:
    clue = token(move, "space")
    yield say(_SUNG[game.clues - 1][bool(clue)], clue=clue)
    yield from indented(meaning(move))


def _seal(game: Game, move: Move) -> Iterator[str]:
    sealed = say("{by} seals an accusation of {accused}.", by=move["by"], accused=move["accused"])
    if move["by"] == game.murderer:
        aside = say("It is a bluff.")
    else:
        aside = say("It is right.") if move["accused"] == game.murderer else say("It is wrong.")
    yield f"  {sealed} {aside}"


def _verdict(game: Game, move: Move) -> Iterator[str]:
    assert game.outcome
    if game.unsealed:
        yield say("One, two, three!")
    else:
        yield say("Every suspect has sealed, so nobody points.")
    yield from indented(_pointing(game))
    yield _fate(game, game.outcome["caught"])
    won = game.outcome["winners"]
    yield say_count(
        "{names} wins the round.", "{names} win the round.", len(won), names=listed(won)
    )
    if points := game.outcome["points"]:
        each = joined([f"{name} {points[name]}" for name in game.players])
        yield say("Points: {points}.", points=each)


def _pointing(game: Game) -> Iterator[str]:
    for accused in game.suspects:
        if by := [name for name in game.unsealed if game.accusations[name] == accused]:
            yield say_count(
                "{names} points at {accused}.",
                "{names} point at {accused}.",
                len(by),
                names=listed(by),
                accused=accused,
            )
    if by := [name for name in game.unsealed if game.accusations[name] is None]:
        yield say_count(
            "{names} points at nobody.", "{names} point at nobody.", len(by), names=listed(by)
        )


def _fate(game: Game, caught: bool) -> str:
    right = list(game.accusations.values()).count(game.murderer)
    half = 2 * right == len(game.suspects)
    if caught and half:
        fate = phrase("{name} is caught, accused by {right} of the {all} suspects, exactly half.")
    elif caught:
        fate = phrase("{name} is caught, accused by {right} of the {all} suspects.")
    elif half:
        fate = phrase(
            "{name} gets away with it, accused by {right} of the {all} suspects, exactly half."
        )
    elif right:
        fate = phrase("{name} gets away with it, accused by {right} of the {all} suspects.")
    else:
        fate = phrase("{name} gets away with it, accused by none of the {all} suspects.")
    return say(fate, name=game.murderer, right=right, all=len(game.suspects))


def _ending(game: Game) -> Iterator[str]:
    if game.options["scoring"] and game.judged:
        yield say("Final scores") if game.finished else say("Scores so far")
        for name in sorted(game.scores, key=lambda name: -game.scores[name]):
            yield f"  {game.scores[name]:3}  {name}"
        yield ""
    yield _last_word(game)


def _last_word(game: Game) -> str:
    if won := game.winners:
        return say_count(
            "{names} wins the game.", "{names} win the game.", len(won), names=listed(won)
        )
    if not game.murderer:
        return say("The record stops before the first deal.")
    if not game.outcome:
        undecided = game.judged + 1
        return say("The record stops here, with round {number} still undecided.", number=undecided)
    if game.options["scoring"]:
        played, rounds = game.judged, game.options["rounds"]
        return say(
            "The record stops here, after {played} of {all} rounds.", played=played, all=rounds
        )
    return say_count(
        "The table stops after {count} round.", "The table stops after {count} rounds.", game.judged
    )


_MOVES = {"deal": _deal, "clue": _clue, "seal": _seal, "verdict": _verdict}
