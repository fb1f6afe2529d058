"""`inquest players`: puts a list of names on the device, in place of the one it has."""

import argparse
from pathlib import Path

from inquest.store.documents import DATA, encode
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
        for path, glyphs in carried.carried_files(
            carried.ROSTER, "".join(names), flash.read
        ).items():
            flash.replace(path, glyphs)
        flash.replace(f"{DATA}roster", encode("roster", [[name, True] for name in names]))
    print(f"The device now has {counted(len(names), 'player')}: {printable(', '.join(names))}")
