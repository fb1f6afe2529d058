"""`inquest deploy`: puts the firmware on a board, and MicroPython first if it needs that."""

import argparse
import contextlib
from collections.abc import Iterator
from pathlib import Path

from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

from inquest_tools import extras
from inquest_tools.boards import DEFAULT_BOARD, Profile, load_board
from inquest_tools.errors import BoardError, UserError
from inquest_tools.fonts.typefaces import add_font_option
from inquest_tools.image import official
from inquest_tools.image.packs import Delivery
from inquest_tools.languages.codes import ENGLISH, add_language_option, chosen_language
from inquest_tools.text.terminal import printable
from inquest_tools.usb import backup, mirror, startup
from inquest_tools.usb.flash import Flash
from inquest_tools.usb.identity import NO_PSRAM, check_chip, identify
from inquest_tools.usb.installing import Choices, install
from inquest_tools.usb.kept_profile import profile_for
from inquest_tools.usb.ports import MAGTAG_WAKE, add_port_option, find_port
from inquest_tools.usb.reinstall import Reinstall
from inquest_tools.usb.repl import Repl


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--board",
        metavar="B",
        help="a name from `inquest boards`, or a profile's path "
        f"(default: the one already on the board, or else {DEFAULT_BOARD})",
    )
    add_port_option(parser)
    parser.add_argument(
        "--pack",
        metavar="P",
        action="append",
        default=[],
        help="a card pack to install and select; may be given several times",
    )
    add_language_option(parser, "a language to install and select")
    parser.add_argument(
        "--with",
        dest="extras",
        metavar="EXTRA",
        action="append",
        default=[],
        help="an extra to install, which later deploys keep up to date: "
        + ", ".join(extra.name for extra in extras.catalogue()),
    )
    parser.add_argument(
        "--without", metavar="EXTRA", action="append", default=[], help="an extra to remove"
    )
    parser.add_argument(
        "--image",
        metavar="FILE",
        type=Path,
        help="the MicroPython .bin to install if the board needs one (default: download it)",
    )
    parser.add_argument(
        "--yes", action="store_true", help="do not ask before erasing a board to install it"
    )
    parser.add_argument(
        "--in-place",
        action="store_true",
        help="if the flash has no room for two copies of the firmware, write over the old one",
    )
    add_font_option(parser)


def run(args: argparse.Namespace) -> None:
    named = load_board(args.board) if args.board else None
    choices = _checked_choices(args, named or load_board(DEFAULT_BOARD))
    backup.make_private()
    port = find_port(args.port)
    print(f"Calling the board on {printable(port.name)}.", flush=True)
    reinstall = Reinstall(port, args.image, args.yes)
    with Repl(port) as repl:
        if answers := repl.reach():
            identity = identify(repl)
            files = Flash(repl) if identity.python == "micropython" else None
            profile = named or profile_for(files, identity.serial)
            check_chip(identity.chip, profile["name"], profile["chip"])
            if identity.lacks_psram(profile):
                raise UserError(f"{NO_PSRAM} Nothing was changed.")
            if not identity.unfit(profile):
                _install(repl, identity.serial, profile, choices)
                return
            reinstall.over_python(repl, identity, profile)
    if not answers:
        profile = reinstall.over_silence(named)
    with reinstall.reconnected() as repl:
        _check_new_micropython(repl, reinstall.serial, profile)
        _install(repl, reinstall.serial, profile, choices)


def _checked_choices(args: argparse.Namespace, profile: Profile) -> Choices:
    """What the user wrote is checked before the board is touched."""
    packs, language = Delivery(args.pack), chosen_language(args)
    wanted = [*args.extras, *([language] if language not in (None, ENGLISH) else [])]
    extras.extra_files(extras.named(wanted), profile)
    extras.named(args.without)
    if args.image:
        official.read(args.image, profile, any_chip=not args.board)
    return Choices(packs, language, wanted, args.without, args.in_place)


def _check_new_micropython(repl: Repl, serial: str, profile: Profile) -> None:
    identity = identify(repl)
    if identity.lacks_psram(profile):
        kept = backup.pending_path(serial)
        backup.restore(Flash(repl), serial)
        data = f" Its data is back on it, and is also kept in {kept}." if kept.exists() else ""
        raise UserError(f"{NO_PSRAM} It now has MicroPython, and no Inquest.{data}")
    if unfit := identity.unfit(profile):
        raise BoardError(f"{unfit} Check the file given to --image, and deploy again.")


def _install(repl: Repl, serial: str, profile: Profile, choices: Choices) -> None:
    with _progress_bar() as progress:
        for sentence in install(Flash(repl), serial, profile, choices, progress):
            print(sentence, flush=True)
    if trouble := startup.restart(repl):
        raise BoardError(
            f"Inquest is on the board, but did not start. {trouble} Try `inquest doctor`."
        )
    print("Inquest has started. If the screen stays as it is, run `inquest doctor`.")
    if profile["native_usb"]:
        print(f"Its USB port goes when it sleeps. Before the next deploy, {MAGTAG_WAKE}.")


@contextlib.contextmanager
def _progress_bar() -> Iterator[mirror.Progress]:
    columns = ("{task.description}", BarColumn(), DownloadColumn(), TimeRemainingColumn())
    bar = Progress(*columns, transient=True)
    bar.disable = not bar.console.is_terminal
    with bar:
        task = bar.add_task("Comparing", total=None)

        def show(done: int, total: int) -> None:
            doing = "Sending" if done < total else "Verifying"
            bar.update(task, description=doing, completed=done, total=total)

        yield show
