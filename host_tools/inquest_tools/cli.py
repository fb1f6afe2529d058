"""Picks the command and turns its failures into one message and an exit code."""

import argparse
import importlib
import io
import os
import sys
from contextlib import AbstractContextManager, nullcontext

from inquest import VERSION
from inquest_tools.errors import CommandError
from inquest_tools.text.textfile import add_encoding_option, named_encoding

COMMANDS = {
    "sim": "Run the firmware on a virtual board",
    "host": "Host a game on this computer, with a TV page and seats for phones",
    "deploy": "Put the firmware on a board",
    "image": "Make one file that installs everything on a blank board",
    "doctor": "Diagnose a board and its link",
    "boards": "List the board profiles",
    "languages": "List the languages, or check a translation",
    "players": "Put a list of names on the device",
    "wifi": "Store a home network for the table view",
    "pull": "Copy the records of finished games off the device",
    "replay": "Judge a game record and tell its story",
    "pack": "Check a card pack, or start a new one",
    "packs": "List the packs on the device, or remove one",
    "print": "Make a print-and-play PDF",
    "pictures": "Find the name of a picture for a card",
    "web": "Build the browser version and serve it locally",
    "bench": "Measure speed, memory and modelled battery life",
}
# These read a user's text files, and so take --encoding. `pack` adds it to its own actions.
READ_TEXT = ("sim", "host", "deploy", "image", "players", "replay", "print", "web", "bench")


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A Greek name must not crash a console that cannot show it.
            stream.reconfigure(errors="backslashreplace")
    args = _parser(words[:1]).parse_args(words)
    try:
        with _fonts(args), named_encoding(getattr(args, "encoding", None)):
            args.run(args)
    except CommandError as error:
        print(f"inquest: {error}", file=sys.stderr)
        return error.exit_code
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader, `head` say, has had enough: keep the final flush quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _fonts(args: argparse.Namespace) -> AbstractContextManager[None]:
    if not getattr(args, "font", None):
        return nullcontext()
    from inquest_tools.fonts.typefaces import named_fonts  # slow, and seldom wanted

    return named_fonts(args.font)


def _parser(chosen: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="inquest", description="Hidden-role murder games on an e-ink handheld."
    )
    parser.add_argument("--version", action="version", version=f"inquest {VERSION}")
    commands = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary}.")
        if name in chosen:  # Importing every command would cost each of them a second.
            module = importlib.import_module(f"inquest_tools.commands.{name}")
            module.configure(command)
            if name in READ_TEXT:
                add_encoding_option(command)
            command.set_defaults(run=module.run)
    return parser
