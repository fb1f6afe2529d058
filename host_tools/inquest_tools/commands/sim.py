"""`inquest sim`: the firmware on the virtual board, in a window, headless, or behind a port."""

import argparse
import secrets
import sys
from functools import partial
from pathlib import Path

import platformdirs

from inquest_sim.frontends.gateway import Gateway
from inquest_sim.frontends.headless import Session
from inquest_sim.frontends.screenshot import save_screenshot
from inquest_sim.handheld import Handheld
from inquest_tools.boards import DEFAULT_BOARD, load_board
from inquest_tools.errors import UserError
from inquest_tools.fonts.typefaces import add_font_option
from inquest_tools.languages.codes import add_language_option, chosen_language
from inquest_tools.simulator.preparing import (
    Start,
    prepare_flash,
    read_start,
    runtime_for,
    sole_use_of,
)
from inquest_tools.simulator.table_view import open_gateway


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--board", default=DEFAULT_BOARD, metavar="B", help="a profile's name, or a path to one")
    add("--seed", type=int, metavar="N", help="the same seed and presses give the same game")
    add("--flash", type=Path, metavar="DIR", help="where the device's files persist")
    add("--start", metavar="FILE", help="a record with no moves, or one deal: begin that game")
    add("--pack", action="append", default=[], metavar="P", help="a pack's name or file to use")
    add_language_option(parser, "the language to begin in")
    add("--panel", choices=("ssd1683", "uc8276c"), help="the controller of a 4.2-inch CrowPanel")
    add(
        "--table",
        type=int,
        metavar="PORT",
        help="serve the table view at 127.0.0.1; 0 for any port",
    )
    add_font_option(parser)
    ways = parser.add_mutually_exclusive_group().add_argument
    ways("--headless", action="store_true", help="speak JSON lines in place of opening a window")
    ways("--serve", type=int, metavar="PORT", help="real MicroPython at socket://127.0.0.1:PORT")


def run(args: argparse.Namespace) -> None:
    profile = load_board(args.board)
    start = read_start(args.start) if args.start else None
    if args.panel and profile["panel"]["width"] != 400:
        raise UserError("--panel is for a 4.2-inch board. Leave it out.")
    if args.serve is not None and start:
        raise UserError("--start does not go with --serve, which runs what is deployed to it.")
    if args.table is not None and args.serve is not None:
        raise UserError("--table does not go with --serve. Use it with the window or --headless.")
    windowed = not args.headless and args.serve is None
    folder = args.flash or (platformdirs.user_data_path("inquest") / "flash" if windowed else None)
    packs = prepare_flash(folder, args.pack, chosen_language(args))
    if args.serve is not None:
        from inquest_tools.simulator.served_board import serve

        serve(args.serve, folder, profile, args.seed, packs, args.panel)
        return
    with sole_use_of(folder):
        runtime = runtime_for(profile, folder, packs, start)
        seed = secrets.randbits(30) if args.seed is None else args.seed
        handheld = Handheld(profile, runtime, seed, args.panel)
        gateway = None if args.table is None else open_gateway(handheld, args.table, seed)
        if args.headless:
            read_line = sys.stdin.buffer.readline
            session = Session(handheld, start, save_screenshot)
            session.converse(
                partial(gateway.carry_during, read_line) if gateway else read_line,
                lambda line: print(line, flush=True),
            )
        else:
            _open_window(handheld, start, gateway)


def _open_window(handheld: Handheld, start: Start | None, gateway: Gateway | None) -> None:
    from inquest_sim.frontends import window

    try:
        window.show(handheld, start, gateway)
    except window.NoDisplay:
        raise UserError(
            "there is no display to open a window on. Use `inquest sim --headless`."
        ) from None
