"""`inquest pack`: checks a card pack, or writes a starter to edit."""

import argparse
import json
import shlex
from pathlib import Path

from inquest_tools.packs import Pack, check_pack
from inquest_tools.packs.pack import DECKS
from inquest_tools.packs.sizes import size_warnings
from inquest_tools.packs.starter import write_starter
from inquest_tools.terminal import counted, listed, printable, warn


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", dest="action", required=True)
    summary = "Report every problem of a pack, each with its row"
    check = actions.add_parser("check", help=summary, description=f"{summary}.")
    check.add_argument("file", metavar="FILE", help="a .csv or .xlsx file, or a built-in's name")
    check.add_argument("--json", action="store_true", help="print the pack's own cards as JSON")
    summary = "Write a starter pack to edit in a spreadsheet"
    new = actions.add_parser("new", help=summary, description=f"{summary}.")
    new.add_argument("file", metavar="FILE", help="a .csv or .xlsx file that does not exist yet")


def run(args: argparse.Namespace) -> None:
    if args.action == "new":
        _new(args.file)
    else:
        _check(args.file, args.json)


def _new(file: str) -> None:
    write_starter(Path(file))
    print(
        f"Wrote {printable(file)}. Change its cards, and delete any deck you would leave as it is."
    )
    print(f"Then run: inquest pack check {printable(shlex.quote(file))}")


def _check(file: str, as_json: bool) -> None:
    pack = check_pack(file)
    for warning in size_warnings(pack):
        warn(file, warning)
    print(json.dumps({"decks": pack.decks}) if as_json else _summary(file, pack))


def _summary(file: str, pack: Pack) -> str:
    total = counted(sum(map(len, pack.decks.values())), "card")
    lines = [f"{printable(file)} is good: {total}, listed on the device as '{pack.name}'."]
    lines += [f"  {len(cards):4}  {deck}" for deck, cards in pack.decks.items()]
    if absent := [deck for deck in DECKS if deck not in pack.decks]:
        lines.append(f"From the standard pack: {listed(absent)}.")
    return "\n".join(lines)
