"""`inquest host`: the handheld on this computer, with a page for the TV and seats for phones."""

import argparse
import ipaddress
import os
import socket
import sys
import threading
import webbrowser
from contextlib import closing
from pathlib import Path

import platformdirs

from inquest.store import documents
from inquest.table_view import keys, qr
from inquest_sim.cpython.flash import Flash
from inquest_sim.frontends import unattended
from inquest_sim.frontends.gateway import THIS_COMPUTER, Gateway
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
from inquest_tools.simulator.table_view import SETTINGS, listen, stored_ticket, with_ticket
from inquest_tools.text.terminal import warn

USUAL_PORT = 8600
EVERY_ADDRESS = "0.0.0.0"
_NETWORK = "same as the computer's"  # what the handheld tells phones to join
_ELSEWHERE = ("192.0.2.1", 9)  # reserved for examples, and never sent anything
_QUIET_MODULES = 4


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=int, default=USUAL_PORT, metavar="N", help="0 takes any free one")
    add("--address", default=EVERY_ADDRESS, metavar="A", help="listen at this address alone")
    add("--flash", type=Path, metavar="DIR", help="where the evening's data is kept")
    add("--start", metavar="FILE", help="a record with no moves, or one deal: begin that game")
    add("--pack", action="append", default=[], metavar="P", help="a pack's name or file to use")
    add_language_option(parser, "the language to begin in")
    add_font_option(parser)
    add("--no-window", action="store_true", help="open nothing, and take headless requests")


def run(args: argparse.Namespace) -> None:
    profile, start = load_board(DEFAULT_BOARD), read_start(args.start) if args.start else None
    folder = args.flash or platformdirs.user_data_path("inquest") / "host"
    address = _checked(args.address)
    packs = prepare_flash(folder, args.pack, chosen_language(args))
    with sole_use_of(folder):
        runtime = runtime_for(profile, folder, packs, start)
        _host(args, Handheld(profile, runtime), runtime.flash, address, start)


def _host(
    args: argparse.Namespace, handheld: Handheld, flash: Flash, address: str, start: Start | None
) -> None:
    handheld.chip.true_noise = os.urandom  # A seed could be searched for.
    with closing(listen(handheld, args.port, "--port", address)) as gateway:
        reachable = f"{_own_address() if address == EVERY_ADDRESS else address}:{gateway.port}"
        ticket = _go_on_the_air(flash)
        handheld.chip.radio.in_reach, handheld.chip.radio.leased = {_NETWORK: ""}, reachable
        code = keys.table_code(ticket)
        gateway.address = f"http://{reachable}/#code={code}"
        _announce(f"http://{reachable}/seat#{code}", gateway.address)
        if args.no_window or not _show_window(handheld, start, gateway):
            unattended.run(Session(handheld, start, save_screenshot), gateway)


def _go_on_the_air(flash: Flash) -> str:
    """The ticket of the last start is kept, since a TV may still be showing its code."""
    settings, path = flash.files.get(SETTINGS), documents.DATA + keys.HOME_NETWORK
    network = documents.encode(keys.HOME_NETWORK, {"name": _NETWORK, "password": ""})
    was_hosted = flash.files.get(path) == network  # A simulator's ticket comes from its seed.
    ticket = (was_hosted and stored_ticket(settings)) or keys.ticket(os.urandom(keys.LENGTH))
    flash.put({SETTINGS: with_ticket(settings, ticket), path: network})
    return ticket


def _checked(address: str) -> str:
    try:
        return str(ipaddress.IPv4Address(address))
    except ValueError:
        raise UserError(
            "--address takes one of this computer's addresses, such as 192.168.1.20. "
            "Leave it out to use them all."
        ) from None


def _own_address() -> str:
    """The one by which this computer would reach the rest of its network."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(_ELSEWHERE)
        except OSError:
            warn("this computer", "no network was found; join the Wi-Fi, or give --address")
            return THIS_COMPUTER
        return str(probe.getsockname()[0])


def _announce(seat: str, table: str) -> None:
    print(f"Phones, on the same Wi-Fi, scan this or open {seat}")
    print(_in_blocks(seat))
    print(f"A TV opens {table}")
    print("Close the window, or press Ctrl-C, to stop. The evening is kept.", flush=True)


def _in_blocks(text: str) -> str:
    """A QR code, two rows to a line. A terminal is told to show it black on white."""
    modules, span = qr.encode(text), range(-_QUIET_MODULES, qr.SIDE + _QUIET_MODULES)

    def dark(x: int, y: int) -> int:
        return modules[y * qr.SIDE + x] if 0 <= x < qr.SIDE and 0 <= y < qr.SIDE else 0

    lines = ["".join(" ▀▄█"[dark(x, y) + 2 * dark(x, y + 1)] for x in span) for y in span[::2]]
    form = "\x1b[30;107m{}\x1b[0m" if sys.stdout.isatty() else "{}"
    return "\n".join(map(form.format, lines))


def _show_window(handheld: Handheld, start: Start | None, gateway: Gateway) -> bool:
    """False if there is no display."""
    from inquest_sim.frontends import window  # pygame takes half a second to import

    def open_the_table_page(_app: object) -> None:
        if handheld.boots == 1:  # A browser in the terminal would hold the window up.
            threading.Thread(target=webbrowser.open, args=(gateway.address,), daemon=True).start()

    handheld.on_boot.append(open_the_table_page)
    try:
        window.show(handheld, start, gateway)
    except window.NoDisplay:
        handheld.on_boot.remove(open_the_table_page)
        warn("this computer", "it has no display, so the handheld takes headless requests instead")
        return False
    return True
