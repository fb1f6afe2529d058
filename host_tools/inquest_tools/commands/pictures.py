"""`inquest pictures`: finds the names that a pack's `picture` column may hold."""

import argparse
from pathlib import Path

from inquest_tools import card_pictures
from inquest_tools.commands.print import check_output, write_pdf
from inquest_tools.errors import UserError
from inquest_tools.packs import BUILT_IN, load_pack
from inquest_tools.printing.catalogue import make_catalogue
from inquest_tools.text.terminal import counted, printable, quoted


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", metavar="WORD", nargs="*", help="what to look for; default: all")
    parser.add_argument(
        "-o", "--output", metavar="FILE", type=Path, help="draw them in a PDF, with their names"
    )


def run(args: argparse.Namespace) -> None:
    cards = _built_in_cards()
    names = _matching(args.words, cards) if args.words else list(cards)
    if not names:
        raise UserError(
            f"no picture matches {quoted(' '.join(args.words))}; "
            "`inquest pictures -o pictures.pdf` shows them all"
        )
    if args.output:
        check_output(args.output)
        write_pdf(args.output, make_catalogue(names))
        if args.output.is_file():
            print(f"Wrote {printable(args.output)}, with {counted(len(names), 'picture')}.")
    else:
        for name in names:
            print(f"{name:28}{', '.join(sorted(cards[name]))}".rstrip())


def _built_in_cards() -> dict[str, set[str]]:
    """For each picture, the cards that carry it: their words help to find it."""
    cards: dict[str, set[str]] = {name: set() for name in card_pictures.catalogue()}
    for pack in BUILT_IN:
        for text, name in card_pictures.index(load_pack(pack)).items():
            cards[name].add(text)
    return cards


def _matching(words: list[str], cards: dict[str, set[str]]) -> list[str]:
    described = {name: " ".join([name, *texts]).casefold() for name, texts in cards.items()}
    found = [name for name in cards if any(word.casefold() in described[name] for word in words)]
    return found or card_pictures.similar(" ".join(words))
