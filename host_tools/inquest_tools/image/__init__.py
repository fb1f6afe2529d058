"""Builds the image: the one set of files that deploy, the simulator and the browser all run."""

import functools
import json
import re
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from inquest.store import documents
from inquest.store.packs import USER_PACKS
from inquest_tools import resources
from inquest_tools.build_cache import kept
from inquest_tools.errors import UserError
from inquest_tools.fonts import carried
from inquest_tools.image.bundling import bundled
from inquest_tools.links.loader import deck_file
from inquest_tools.packs import built_in_name, load_pack
from inquest_tools.text.terminal import warn

Files = dict[str, bytes]

FIRST_SLOT = "slot_a"
SHIPPED = (".py", ".fnt", ".txt")
TYPES_ONLY = "protocols.py"  # imported only under TYPE_CHECKING
# MicroPython ignores annotations, but has no such module for the import line to find.
FUTURE = b"annotations = True\n"
_FOR_TYPES = re.compile(rb"(?m)^(from __future__ import annotations|TYPE_CHECKING = False)\b")


def build_image(profile: dict[str, Any], compiled: bool) -> Files:
    """A slot's files by relative path: code as source or as .mpy, fonts, packs and the board."""
    image = dict(_compiled() if compiled else _sources())
    image |= _built_in_packs()
    image["board.json"] = json.dumps(profile, sort_keys=True).encode()
    return image


def flash_files(image: Files) -> Files:
    """A whole flash, as after a first deploy."""
    files = {f"{FIRST_SLOT}/{path}": content for path, content in image.items()}
    return files | {"main.py": resources.MAIN_PY.read_bytes(), "live": FIRST_SLOT.encode()}


def pack_files(
    packs: list[str],
    settings: bytes | None,
    language: str | None = None,
    read: carried.Read | None = None,
) -> Files:
    """The files under data/ that install these packs, and choose the last and the language.

    `read` reads the flash that they are for, if it has been played on.
    """
    files: Files = {}
    chosen = None
    for name in packs:
        if built_in := built_in_name(name):
            chosen = f"packs/{built_in}.deck"
        else:
            pack = load_pack(name)
            files |= carried.carried_files(carried.pack_path(pack.stem), pack.writing, read)
            chosen, content = f"{USER_PACKS}{pack.stem}.deck", deck_file(pack)
            if files.setdefault(chosen, content) != content:
                raise UserError(f"two packs would both be called {pack.stem}. Rename one file.")
    if any(name != packs[-1] for name in packs):
        warn(packs[-1], "only this, the last pack, is in play; see Settings > Pack > Mix several")
    choices = {key: value for key, value in (("pack", chosen), ("language", language)) if value}
    if choices:
        files[documents.DATA + "settings"] = _choosing(choices, settings)
    return files


def write_files(folder: Path, files: Files) -> None:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def _choosing(choices: dict[str, str], settings: bytes | None) -> bytes:
    try:
        stored = documents.decode("settings", settings) if settings else {}
    except documents.Unreadable as why:
        what = next(iter(choices))
        raise UserError(
            f"the {what} cannot be chosen, because the device's settings file is {why}. "
            f"Run once without --{what}, and the device will set that file aside."
        ) from None
    if settings and stored | choices == stored:
        return settings
    return documents.encode("settings", stored | choices)


@functools.cache
def _sources() -> Files:
    files = {
        f"inquest/{path.relative_to(resources.FIRMWARE).as_posix()}": path.read_bytes()
        for path in sorted(resources.FIRMWARE.rglob("*"))
        if path.suffix in SHIPPED and path.name != TYPES_ONLY
    }
    return files | {"__future__.py": FUTURE}


@functools.cache
def _built_in_packs() -> Files:
    return kept("packs", _decks)


def _decks() -> Files:
    names = sorted(path.stem for path in resources.PACKS.glob("*.csv"))
    return {f"packs/{name}.deck": deck_file(load_pack(name)) for name in names}


@functools.cache
def _compiled() -> Files:
    return bundled(compile_files(_sources()))


def compile_files(files: Files) -> Files:
    """The same files, with each .py as plain bytecode that any port can load."""
    with ThreadPoolExecutor() as pool:
        return dict(pool.map(_compile, files, files.values()))


def _compile(path: str, content: bytes) -> tuple[str, bytes]:
    if not path.endswith(".py"):
        return path, content
    import mpy_cross

    with tempfile.TemporaryDirectory() as scratch:
        source, target = Path(scratch, "source.py"), Path(scratch, "target.mpy")
        # The compiler drops a branch that it knows is dead, so types cost no heap.
        typeless = _FOR_TYPES.sub(b"", content).replace(b"if TYPE_CHECKING:", b"if False:")
        source.write_bytes(typeless)
        # A traceback names the module, whose name is in the heap already, and not its file.
        module = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        subprocess.run([mpy_cross.mpy_cross, "-s", module, "-o", target, source], check=True)
        return path.removesuffix(".py") + ".mpy", target.read_bytes()
