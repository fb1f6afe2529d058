"""`inquest packs`: lists the packs on the device, or removes one."""

import argparse
import re
from pathlib import Path

from inquest.store import documents
from inquest.store.packs import USER_PACKS
from inquest.store.settings import STANDARD_PACK
from inquest_tools.errors import UserError
from inquest_tools.extra_contents.pictures import carried_paths
from inquest_tools.fonts import carried
from inquest_tools.packs import BUILT_IN, built_in_name
from inquest_tools.packs.compiling import CompiledPack
from inquest_tools.packs.loading import file_stem
from inquest_tools.text.terminal import counted, listed, printable, quoted
from inquest_tools.text.textfile import tidy
from inquest_tools.usb.flash import Flash, digest
from inquest_tools.usb.ports import add_port_option, find_port
from inquest_tools.usb.repl import connected


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--remove", metavar="NAME", help="a pack of your own: its name, or its file's"
    )
    add_port_option(parser)


def run(args: argparse.Namespace) -> None:
    if args.remove is not None and built_in_name(args.remove):
        raise UserError(f"{quoted(args.remove)} is built in. Only your own packs can be removed.")
    with connected(find_port(args.port)) as repl:
        flash = Flash(repl)
        found = flash.read_all(USER_PACKS.rstrip("/"))
        own = [CompiledPack(path, found[path]) for path in found if path.endswith(".deck")]
        if args.remove is None:
            print(_listing(own, _ticked(flash)))
        else:
            pack = _named(own, args.remove)
            flash.remove({pack.path: digest(found[pack.path])})
            _remove_glyphs(flash, carried.pack_path(pack.stem))
            for path in carried_paths(pack.stem).values():
                flash.remove(flash.scan(path))
            print(f"Removed {quoted(pack.name or pack.stem)}.")


def _remove_glyphs(flash: Flash, path: str) -> None:
    if in_use := carried.carried_files(path, "", flash.read):
        flash.replace(path, in_use[path])
    else:
        flash.remove(flash.scan(path))


def _ticked(flash: Flash) -> list[str]:
    try:
        stored = documents.decode("settings", flash.read(f"{documents.DATA}settings") or b"")
        return str(stored["pack"]).split("\t")
    except (documents.Unreadable, KeyError, TypeError):
        return []


def _listing(own: list[CompiledPack], ticked: list[str]) -> str:
    rows = {f"packs/{name}.deck": (name.capitalize(), "built in") for name in BUILT_IN}
    rows |= {pack.path: (printable(pack.name or pack.stem), _contents(pack)) for pack in own}
    in_play = set(ticked) & set(rows) or {STANDARD_PACK}
    width = max(len(name) for name, _ in rows.values())
    lines = [
        f"{'*' if path in in_play else ' '} {name:{width}}  {contents}"
        for path, (name, contents) in rows.items()
    ]
    return "\n".join([*lines, "* is in play. Settings on the device changes that."])


def _contents(pack: CompiledPack) -> str:
    if not pack.name:
        return "damaged, or from a newer Inquest; deploy it again"
    cards = f"{counted(sum(map(pack.count, pack.decks)), 'card')} in {printable(pack.stem)}.deck"
    if damaged := pack.damaged_cards():
        return f"{cards}, {damaged} of them damaged; deploy it again"
    return cards


def _named(own: list[CompiledPack], name: str) -> CompiledPack:
    """By its file if need be, since two packs may share a name."""
    wanted = tidy(name).casefold()
    by_file = [pack for pack in own if wanted == f"{pack.stem}.deck"]
    by_name = [pack for pack in own if wanted in (pack.name.casefold(), pack.stem)]
    stem = file_stem(tidy(Path(name).stem))
    by_source = [pack for pack in own if pack.stem == stem]
    if by_source:  # Another file of that name would have been given a number.
        by_source += [pack for pack in own if re.fullmatch(rf"{re.escape(stem)}-\d+", pack.stem)]
    matches = by_file or by_name or by_source
    if len(matches) == 1:
        return matches[0]
    if matches:
        files = listed([quoted(f"{pack.stem}.deck") for pack in matches], "or")
        raise UserError(f"Several packs are called {quoted(name)}. Give {files}.")
    names = listed([quoted(pack.name or pack.stem) for pack in own], "or")
    advice = f"Give {names}." if own else "It has only the built-in ones."
    raise UserError(f"The device has no pack {quoted(name)}. {advice}")
