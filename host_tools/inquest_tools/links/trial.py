"""The blind trial: can a reader who never saw the links understand the device?

python -m inquest_tools.links.trial write QUESTIONS KEYS    fresh deals, and their keys apart
python -m inquest_tools.links.trial score KEY ANSWERS       one reader's answers against a key
"""

import argparse
import random
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from inquest.lead.bone import sing
from inquest.lead.links import PackLinks
from inquest.lead.scientist import Scientist
from inquest_tools.errors import CommandError, UserError
from inquest_tools.links.loader import deck_file
from inquest_tools.packs import Pack, load_pack
from inquest_tools.text.textfile import read_text, tidy

SEATS = "ABCDEF"
VOICES = ("plain", "subtle")
_BRIEFS = {
    "singing-bone": """\
In each deal one of six suspects is the murderer. Each has three possessions and three places.
The victim knows who it is, and gives four clues: it plays a card and marks one of its six
spaces, to hint at one or more of the murderer's six cards. Name the murderer.
Answer with one line for each deal: its number and a letter, such as `7 C`.""",
    "deception": """\
In each deal one of six suspects is the murderer, and has picked one of their own four means and
one of their own four clues. The Scientist knows which, and has marked one of six spots on each
of six tiles, to hint at that means, that clue, or both. Name the murderer, means and clue.
Answer with one line for each deal, such as `7 C, Anvil, Rubber duck`.""",
}
GAMES = tuple(_BRIEFS)
_ROWS = {"singing-bone": ("owns", "seen at"), "deception": ("means", "clues")}


class Deal(NamedTuple):
    hands: list[str]  # as the device holds them
    murderer: int
    solution: list[str]  # in Deception, the means and the clue
    clues: list[tuple[str, int, str]]  # as the device's chooser gives them

    @property
    def answer(self) -> str:
        return ", ".join([SEATS[self.murderer], *self.solution])


def deals(pack: Pack, game: str, voice: str, count: int, chance: random.Random) -> Iterator[Deal]:
    """Deals of six hands, each with the clues that the firmware leaves at the end of the game."""
    play = _singing_bone if game == "singing-bone" else _deception
    links = [PackLinks(deck_file(pack))]
    for _ in range(count):
        yield play(pack, links, voice, chance)


def _singing_bone(pack: Pack, links: list[PackLinks], voice: str, chance: random.Random) -> Deal:
    hands = _hands(pack, ("possession", "environment"), 3, chance)
    murderer, pile = chance.randrange(len(SEATS)), _draw(pack, "song", 6, chance)
    clues: list[tuple[str, int, str]] = []
    for _ in range(4):
        clues.append(sing(links, hands, murderer, voice, clues, pile[:3]))
        pile.remove(clues[-1][0])
    return Deal(hands, murderer, [], clues)


def _deception(pack: Pack, links: list[PackLinks], voice: str, chance: random.Random) -> Deal:
    hands = _hands(pack, ("means", "clue"), 4, chance)
    murderer, picks = chance.randrange(len(SEATS)), (chance.randint(1, 4), chance.randint(1, 4))
    (cause,), general = _draw(pack, "cause", 1, chance), _draw(pack, "scene", 6, chance)
    case = links, hands, murderer, picks, voice
    scene = Scientist(*case).lay(cause, _draw(pack, "location", 4, chance), general[:4])
    for drawn in general[4:]:
        for tile, clue in Scientist(*case).replace(scene, [drawn]):
            scene[tile - 1] = clue
    rows = hands[murderer].split("\n")
    solution = [row.split("\t")[pick - 1] for row, pick in zip(rows, picks, strict=True)]
    return Deal(hands, murderer, solution, scene)


def _draw(pack: Pack, deck: str, count: int, chance: random.Random) -> list[str]:
    return ["\t".join(card) for card in chance.sample(pack.decks[deck], count)]


def _hands(pack: Pack, decks: tuple[str, str], size: int, chance: random.Random) -> list[str]:
    piles = [_draw(pack, deck, size * len(SEATS), chance) for deck in decks]
    return [
        "\n".join("\t".join(pile[seat :: len(SEATS)]) for pile in piles)
        for seat in range(len(SEATS))
    ]


def question(game: str, number: int, deal: Deal) -> str:
    """What the table sees, and no more."""
    lines = [f"Deal {number}"]
    for seat, hand in zip(SEATS, deal.hands, strict=True):
        rows = zip(_ROWS[game], hand.replace("\t", ", ").split("\n"), strict=True)
        lines.append(f"  {seat}  " + "; ".join(f"{label}: {cards}" for label, cards in rows))
    for tile, space, _ in deal.clues:
        heading, *spaces = tile.split("\t")
        marked = spaces.pop(space - 1)
        lines.append(f"  > {heading}: {marked.upper()}  (not {', '.join(spaces)})")
    return "\n".join(lines)


def write(questions: Path, keys: Path, pack: Pack, count: int, seed: int | None) -> None:
    if questions.resolve() == keys.resolve():
        raise UserError("the keys would lie among the questions; give them a folder of their own")
    chance = random.Random(seed)
    for folder in questions, keys:
        folder.mkdir(parents=True, exist_ok=True)
    for game in GAMES:
        for voice in VOICES:
            dealt = list(enumerate(deals(pack, game, voice, count, chance), 1))
            name = f"{game}-{voice}.txt"
            asked = [_BRIEFS[game]] + [question(game, number, deal) for number, deal in dealt]
            (questions / name).write_text("\n\n".join(asked) + "\n", "utf-8")
            key = "".join(f"{number} {deal.answer}\n" for number, deal in dealt)
            (keys / name).write_text(key, "utf-8")
            print(questions / name)


def score(key: Path, answers: Path) -> str:
    """A deal that was not answered counts as wrong."""
    right, given = _answers(key), _answers(answers)
    if not right:
        raise UserError(f"{key} holds no answers; give a key that `write` made")
    exact = sum(given.get(number) == answer for number, answer in right.items())
    named = sum(given.get(number, [""])[0] == answer[0] for number, answer in right.items())
    return (
        f"{exact} of {len(right)} right ({exact / len(right):.0%}); the murderer in {named}; "
        f"{len(right.keys() - given.keys())} unanswered"
    )


def _answers(path: Path) -> dict[str, list[str]]:
    found = re.findall(r"^[ \t]*(\d+)\W+(\w.*)", read_text(path, "trial"), re.MULTILINE)
    return {number: [tidy(part).casefold() for part in rest.split(",")] for number, rest in found}


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    actions = parser.add_subparsers(dest="action", required=True)
    writing, scoring = actions.add_parser("write"), actions.add_parser("score")
    writing.add_argument("questions", type=Path, help="a folder for the readers")
    writing.add_argument("keys", type=Path, help="a folder that they must not see")
    writing.add_argument("--deals", type=int, default=40, help="for each game and voice")
    writing.add_argument("--pack", default="standard", choices=("standard", "family"))
    writing.add_argument("--seed", type=int, help="to deal the same again")
    scoring.add_argument("key", type=Path)
    scoring.add_argument("answers", type=Path)
    args = parser.parse_args(argv)
    try:
        if args.action == "write":
            write(args.questions, args.keys, load_pack(args.pack), args.deals, args.seed)
        else:
            print(score(args.key, args.answers))
    except (CommandError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
