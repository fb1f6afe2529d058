"""`inquest deploy`: puts the firmware on a board, and MicroPython first if it needs that."""

import argparse
import contextlib
from collections.abc import Iterator
from pathlib import Path

from rich.progress import BarColumn, DownloadColumn, Progress, TimeRemainingColumn

from inquest import VERSION
from inquest.store.extras import EXTRAS
from inquest_tools import extras, resources
from inquest_tools.boards import DEFAULT_BOARD, Profile, load_board
from inquest_tools.errors import BoardError
from inquest_tools.fonts.typefaces import add_font_option
from inquest_tools.image import build_image
from inquest_tools.image.packs import Delivery, pack_files
from inquest_tools.languages.codes import ENGLISH, add_language_option, chosen_language, own_name
from inquest_tools.text.terminal import counted, listed, printable, quoted
from inquest_tools.usb import backup, mirror, official, slots
from inquest_tools.usb.extra_files import Shelf
from inquest_tools.usb.flash import Flash
from inquest_tools.usb.identity import check_chip, identify
from inquest_tools.usb.kept_profile import kept_profile
from inquest_tools.usb.ports import MAGTAG_WAKE, add_port_option, find_port
from inquest_tools.usb.reinstall import Reinstall
from inquest_tools.usb.repl import Repl

_SETTINGS = "data/settings"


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
    add_font_option(parser)


def run(args: argparse.Namespace) -> None:
    # What the user wrote is checked before the board is touched.
    profile = load_board(args.board or DEFAULT_BOARD)
    args.delivery = Delivery(args.pack)
    args.language = chosen_language(args)
    if args.language not in (None, ENGLISH):
        args.extras = [*args.extras, args.language]
    extras.extra_files(extras.named(args.extras), profile)
    extras.named(args.without)
    if args.image:
        official.read(args.image, profile, any_chip=not args.board)

    port = find_port(args.port)
    print(f"Calling the board on {printable(port.name)}.", flush=True)
    reinstall = Reinstall(port, profile, args.image, args.yes)
    with Repl(port) as repl:
        if answers := repl.reach():
            identity = identify(repl)
            if not args.board and identity.python == "micropython":
                stored = slots.live_profile(Flash(repl))
                profile = reinstall.profile = kept_profile(stored) or profile
            check_chip(identity.chip, profile["name"], profile["chip"])
            if not identity.unfit:
                _install(repl, profile, args, identity.serial)
                return
            reinstall.over_python(repl, identity, identity.unfit)
    if not answers:
        reinstall.over_silence()
    with reinstall.reconnected() as repl:
        if unfit := identify(repl).unfit:
            raise BoardError(f"{unfit} Check the file given to --image, and deploy again.")
        _install(repl, profile, args, reinstall.serial)


def _install(repl: Repl, profile: Profile, args: argparse.Namespace, serial: str) -> None:
    flash, packs = Flash(repl), args.delivery
    if restored := backup.restore(flash, serial):
        print(f"Put back {counted(restored, 'file')} from the backup.")
    image = build_image(profile, compiled=True)
    shelf = Shelf(flash, profile, args.extras, args.without)
    with _progress_bar() as progress:
        outcome = _install_firmware(flash, image, shelf, progress)
        packs_changed = bool(packs.names) and _install_packs(flash, packs)
        stocked = list(shelf.stock(progress))
        language_changed = bool(args.language) and _select_language(flash, args.language)

    name = f"Inquest {VERSION} for {printable(profile['name'])}"
    if outcome.main_kept_as:
        print(f"The main.py that was on the board is kept there as {outcome.main_kept_as}.")
    if outcome.switched:
        print(f"Installed {name}: {counted(outcome.sent, 'file')} sent, {outcome.reused} reused.")
    elif outcome.main_replaced:
        print(f"Finished installing {name}.")
    else:
        print(f"{name} is up to date. If this is another board, name it with --board.")
    for sentence in stocked:
        print(sentence)
    if packs_changed:
        print(f"Now playing with {listed([*map(quoted, packs.names)])}.")
    if language_changed:
        print(f"Selected the language {own_name(args.language)}.")
    print("Restarting it. If the screen stays as it is, run `inquest doctor`.")
    if profile["native_usb"]:
        print(f"Its USB port goes when it sleeps. Before the next deploy, {MAGTAG_WAKE}.")


def _install_firmware(
    flash: Flash, image: dict[str, bytes], shelf: Shelf, progress: mirror.Progress
) -> slots.Outcome:
    main = resources.MAIN_PY.read_bytes()
    shelf.withdraw_stale()
    try:
        return slots.install(flash, image, main, progress)
    except mirror.NoRoom:
        if not shelf.make_room():
            raise
        return slots.install(flash, image, main, progress)


def _install_packs(flash: Flash, packs: Delivery) -> bool:
    files = packs.files(flash.read(_SETTINGS) or flash.read(f"{_SETTINGS}.old"), read=flash.read)
    return sum(flash.replace(path, content) for path, content in files.items()) > 0


def _select_language(flash: Flash, language: str) -> bool:
    """Unless it was left out for want of room."""
    if language != ENGLISH and language not in flash.names(EXTRAS.rstrip("/")):
        return False
    settings = flash.read(_SETTINGS) or flash.read(f"{_SETTINGS}.old")
    return flash.replace(_SETTINGS, pack_files([], settings, language)[_SETTINGS])


@contextlib.contextmanager
def _progress_bar() -> Iterator[slots.Progress]:
    columns = ("{task.description}", BarColumn(), DownloadColumn(), TimeRemainingColumn())
    bar = Progress(*columns, transient=True)
    bar.disable = not bar.console.is_terminal
    with bar:
        task = bar.add_task("Comparing", total=None)

        def show(done: int, total: int) -> None:
            doing = "Sending" if done < total else "Verifying"
            bar.update(task, description=doing, completed=done, total=total)

        yield show
