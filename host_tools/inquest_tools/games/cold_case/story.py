"""The story of a run of Cold Case."""

from collections.abc import Iterator

from inquest.games.cold_case import CASES, ranks
from inquest.games.cold_case.rules import Game
from inquest.games.cold_case.stories import STORIES, Story
from inquest.games.cold_case.views import most_meant
from inquest.words import listed, say, say_count
from inquest_tools.games.phrases import Hand, evidence, hands, indented, meaning, token
from inquest_tools.games.record import Move, Moves


def tell(game: Game, moves: Moves) -> Iterator[str]:
    """`moves` yields each move just after it is made in `game`."""
    names = listed(game.players)
    yield say_count(
        "{names} opens the files.", "{names} open the files.", len(game.players), names=names
    )
    if "number" in game.options:
        yield say("Run {number}", number=game.options["number"])
    dealt: dict[str, Hand] = {}
    meant: list[str] = []
    story, old_scale = None, False
    for move in moves:
        if move["do"] == "deal":
            dealt, story, meant = hands(move, game.suspects), _story(move), []
            old_scale = old_scale or "level" not in move
            yield from ("", *_opening(len(game.points) + 1, story))
        yield from indented(_MOVES[move["do"]](game, move, dealt))
        meant.append(str(move.get("meant")))
        if move["do"] == "accuse" and story:
            yield from indented(_closing(game, story, dealt.get(game.murderer, []), meant))
    yield from ("", _ending(game, old_scale))


def _story(deal: Move) -> Story | None:
    number = deal.get("story")
    return STORIES[number - 1] if type(number) is int and 1 <= number <= len(STORIES) else None


def _opening(number: int, story: Story | None) -> Iterator[str]:
    if story:
        yield say("Case {number}: {title}", number=number, title=say(story.title))
        yield from indented([say(story.opening)])
    else:
        yield say("Case {number}", number=number)


def _closing(game: Game, story: Story, hand: Hand, meant: list[str]) -> Iterator[str]:
    """It names the murderer's cards, so a record without them has none."""
    if game.solution:
        picks = zip(hand, game.solution, strict=False)
        cards = [row[at - 1] for row, at in picks if at <= len(row)]
    else:
        cards = most_meant([row for row in hand if row], meant)
    if cards:
        yield say(story.closing, name=game.murderer, cards=listed(cards))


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


def _ending(game: Game, old_scale: bool) -> str:
    score = sum(game.points)
    if game.finished:
        scale = ranks.scale(game.options["decks"], game.options["voice"], old_scale)
        earned = say(ranks.RANKS[ranks.rank(score, scale)][0])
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
