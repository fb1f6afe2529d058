"""`inquest replay`: judges a game record, and prints its story or its result."""

import argparse
import json

from inquest_tools import records, story
from inquest_tools.errors import UserError
from inquest_tools.textfile import FileProblem


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a game record, as `inquest pull` copies them")
    parser.add_argument("--json", action="store_true", help="print the result instead of the story")


def run(args: argparse.Namespace) -> None:
    record = records.read_record(args.file)
    try:
        told = json.dumps(records.judge(record)) if args.json else story.tell(record)
    except UserError as error:
        raise FileProblem(args.file, str(error)) from None
    print(told)
