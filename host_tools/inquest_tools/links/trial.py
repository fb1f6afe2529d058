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
from statistics import mean

from inquest.games.cold_case.rules import CASES, CLUES, WORTH
from inquest.lead.protocols import Clue
from inquest_tools.errors import CommandError, UserError
from inquest_tools.links.trial_deals import DECKS, SEATS, Deal, TrialDealer
from inquest_tools.packs import Pack, load_pack
from inquest_tools.text.textfile import read_text, tidy

VOICES = ("plain", "subtle")
GAMES = tuple(DECKS)
_BRIEFS = {
    "singing-bone": """\
In each deal one of six suspects is the murderer. Each has three possessions and three places.
The victim knows who it is, and gives clues: it plays a card and marks one of its six
spaces, to hint at one or more of the murderer's six cards. Name the murderer.
Answer with one line for each deal: its number and a letter, such as `7 C`.""",
    "deception": """\
In each deal one of six suspects is the murderer, and has picked one of their own four means and
one of their own four clues. The Scientist knows which, and marks one of six spots on each
tile, to hint at that means, that clue, or both. Name the murderer, means and clue.
Answer with one line for each deal, such as `7 C, Anvil, Rubber duck`.""",
}
_LATER_ROUNDS = "The same deals after round 3: two tiles have been replaced. Answer each again."
_ONE_AT_A_TIME = """\
Clues come one at a time, up to six. Each deal takes one accusation, and a wrong suspect scores
nothing. After one clue, two, and so on, a right one scores {worth}.
Answer only the deals in which you accuse now, and leave out those that you want a clue more for.
Deals 1 to 5 are a run that grows harder, and so are 6 to 10, and so on."""
_ROWS = {"singing-bone": ("owns", "seen at"), "deception": ("means", "clues")}


def question(game: str, number: int, hands: list[str], clues: list[Clue]) -> str:
    """What the table sees, and no more."""
    lines = [f"Deal {number}"]
    for seat, hand in zip(SEATS, hands, strict=False):
        rows = zip(_ROWS[game], hand.replace("\t", ", ").split("\n"), strict=True)
        lines.append(f"  {seat}  " + "; ".join(f"{label}: {cards}" for label, cards in rows))
    for tile, space, _ in clues:
        heading, *spaces = tile.split("\t")
        marked = spaces.pop(space - 1)
        lines.append(f"  > {heading}: {marked.upper()}  (not {', '.join(spaces)})")
    return "\n".join(lines)


def game_papers(game: str, dealt: list[Deal]) -> Iterator[tuple[str, list[str]]]:
    """The ending of each paper's name and its paragraphs, in the order that they are read in."""
    deals, brief = list(enumerate(dealt, 1)), _BRIEFS[game]
    if first := [question(game, n, d.hands, d.first_round) for n, d in deals if d.first_round]:
        yield "-round-1", [brief, *first]
        brief += "\n" + _LATER_ROUNDS
    yield "", [brief, *(question(game, n, deal.hands, deal.clues) for n, deal in deals)]


def case_papers(game: str, dealt: list[Deal]) -> Iterator[tuple[str, list[str]]]:
    rules = _ONE_AT_A_TIME.format(worth=", ".join(map(str, WORTH)))
    for count in range(1, CLUES + 1):
        asked = [question(game, n, d.hands, d.clues[:count]) for n, d in enumerate(dealt, 1)]
        yield f"-clue-{count}", [_BRIEFS[game], rules, *asked]


def write(questions: Path, keys: Path, pack: Pack, count: int, seed: int | None) -> None:
    if questions.resolve() == keys.resolve():
        raise UserError("the keys would lie among the questions; give them a folder of their own")
    dealer = TrialDealer(pack, random.Random(seed))
    for folder in questions, keys:
        folder.mkdir(parents=True, exist_ok=True)
    for game in GAMES:
        for voice in VOICES:
            for name, dealt, papers in (
                (f"{game}-{voice}", dealer.games(game, voice, count), game_papers),
                (f"cold-case-{game}-{voice}", list(dealer.cases(game, voice, count)), case_papers),
            ):
                key = "".join(f"{number} {deal.answer}\n" for number, deal in enumerate(dealt, 1))
                (keys / f"{name}.txt").write_text(key, "utf-8")
                for ending, paragraphs in papers(game, dealt):
                    paper = questions / f"{name}{ending}.txt"
                    paper.write_text("\n\n".join(paragraphs) + "\n", "utf-8")
                    print(paper)


def score(key: Path, answers: list[Path]) -> str:
    """Several files are a Cold Case's, one for each clue, and a deal's first answer counts."""
    right = _answers(key)
    if not right:
        raise UserError(f"{key} holds no answers; give a key that `write` made")
    given: dict[str, list[str]] = {}
    clues: dict[str, int] = {}
    for count, path in reversed(list(enumerate(answers, 1))):
        found = _answers(path)
        given |= found
        clues |= dict.fromkeys(found, count)
    if len(answers) == 1:
        return _tally(right, given)
    lines = []
    for case in range(CASES):
        these = dict(list(right.items())[case::CASES])
        used = mean([clues.get(number, len(answers)) for number in these] or [0])
        lines.append(f"Case {case + 1}: {_tally(these, given)}; {used:.1f} clues")
    return "\n".join(lines)


def _tally(right: dict[str, list[str]], given: dict[str, list[str]]) -> str:
    """A deal that was not answered counts as wrong."""
    exact = sum(given.get(number) == answer for number, answer in right.items())
    named = sum(given.get(number, [""])[0] == answer[0] for number, answer in right.items())
    return (
        f"{exact} of {len(right)} right ({exact / (len(right) or 1):.0%}); "
        f"the murderer in {named}; {len(right.keys() - given.keys())} unanswered"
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
    scoring.add_argument(
        "answers", type=Path, nargs="+", help="for Cold Case, a file for each clue"
    )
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
