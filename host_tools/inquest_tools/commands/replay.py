"""`inquest replay`: judges a game record, and prints its story or its result."""

import argparse
import json

from inquest_tools import records
from inquest_tools.errors import UserError
from inquest_tools.games.record import Record
from inquest_tools.languages.codes import ENGLISH, add_language_option, chosen_language
from inquest_tools.languages.speaking import speaking
from inquest_tools.packs import BUILT_IN, load_pack
from inquest_tools.records import story
from inquest_tools.text.textfile import FileProblem


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record, as `inquest pull` copies them")
    parser.add_argument("--json", action="store_true", help="print the result instead of the story")
    add_language_option(parser, "the language of the story")
    parser.add_argument("--pack", metavar="P", help="tell it in the words of this pack of yours")


def run(args: argparse.Namespace) -> None:
    record = records.read_record(args.file)
    language = chosen_language(args) or ENGLISH
    packs = [args.pack] if args.pack else _dealt_from(record)
    with speaking(language, [load_pack(pack, language).words for pack in packs]):
        try:
            told = json.dumps(records.judge(record)) if args.json else story.tell(record)
        except UserError as error:
            raise FileProblem(args.file, str(error)) from None
    print(told)


def _dealt_from(record: Record) -> list[str]:
    """The built-in packs that the device names in its first deal."""
    deal = next(iter(record["moves"]), None)
    ticked = str(deal.get("pack")).split("\t") if isinstance(deal, dict) else []
    return [name for name in BUILT_IN if f"packs/{name}.deck" in ticked]
