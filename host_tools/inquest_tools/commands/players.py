"""`inquest players`: seats a list of names on the device. Whoever it knows keeps their wins."""

import argparse
from pathlib import Path
from typing import Any

from inquest.store import documents, lineup, old_roster, roster
from inquest_tools.errors import UserError
from inquest_tools.fonts import carried
from inquest_tools.fonts.typefaces import add_font_option
from inquest_tools.players.roster import read_roster
from inquest_tools.text.terminal import counted, printable
from inquest_tools.usb.flash import Flash
from inquest_tools.usb.ports import add_port_option, find_port
from inquest_tools.usb.repl import connected


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="one name a line, clockwise")
    add_port_option(parser)
    add_font_option(parser)


def run(args: argparse.Namespace) -> None:
    names = read_roster(args.file)
    with connected(find_port(args.port)) as repl:
        flash = Flash(repl)
        known = _known_to(flash)
        lineup.rewrite(known, [(name, True, 0, False) for name in names])
        glyphs = carried.carried_files(carried.ROSTER, "".join(names), flash.read)
        for path, content in glyphs.items():
            flash.replace(path, content)
        flash.replace(documents.DATA + roster.KIND, documents.encode(roster.KIND, known.stored()))
        for kind in old_roster.KINDS:
            for path in _copies(kind):
                flash.remove(flash.scan(path))
    print(f"The device now has {counted(len(names), 'player')}: {printable(', '.join(names))}")
    if bench := [player.name for player in known.listed if not player.playing]:
        print(f"On the bench: {printable(', '.join(bench))}")


def _known_to(flash: Flash) -> roster.Roster:
    stored = _document(flash, roster.KIND) or old_roster.converted(
        *(_document(flash, kind) for kind in ("roster", "standings", "game"))
    )
    return roster.Roster(stored)


def _document(flash: Flash, kind: str) -> Any:
    """As the device would read it: the present copy, else the one before, else None."""
    for path in _copies(kind):
        try:
            return documents.decode(kind, flash.read(path) or b"")
        except documents.Unreadable as error:
            if str(error) == "newer":
                raise UserError(
                    "The device runs a newer Inquest than this command, so nothing was changed. "
                    "Update Inquest on this computer."
                ) from None
    return None


def _copies(kind: str) -> tuple[str, str]:
    return documents.DATA + kind, documents.DATA + kind + ".old"
