"""Builds the image: the one set of files that deploy, the simulator and the browser all run."""

import functools
import importlib.metadata
import json
import re
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from inquest_tools import resources
from inquest_tools.boards import Profile
from inquest_tools.cache.built import kept
from inquest_tools.image.bundling import bundled
from inquest_tools.image.packs import pack_files as pack_files
from inquest_tools.links.loader import deck_file
from inquest_tools.packs import BUILT_IN, load_packs

Files = dict[str, bytes]

FIRST_SLOT = "slot_a"
SHIPPED = (".py", ".fnt", ".pic", ".txt")
TYPES_ONLY = "protocols.py"  # imported only under TYPE_CHECKING
# MicroPython ignores annotations, but has no such module for the import line to find.
FUTURE = b"annotations = True\n"
_FOR_TYPES = re.compile(rb"(?m)^(from __future__ import annotations|TYPE_CHECKING = False)\b")


def build_image(profile: Profile, compiled: bool) -> Files:
    """A slot's files by relative path: code as source or as .mpy, fonts, packs and the board."""
    image = dict(_compiled() if compiled else _sources())
    image |= _built_in_packs()
    image["board.json"] = json.dumps(profile, sort_keys=True).encode()
    return image


def flash_files(image: Files) -> Files:
    """A whole flash, as after a first deploy."""
    files = {f"{FIRST_SLOT}/{path}": content for path, content in image.items()}
    return files | {"main.py": resources.MAIN_PY.read_bytes(), "live": FIRST_SLOT.encode()}


def write_files(folder: Path, files: Files) -> None:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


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
    return {pack.device_path: deck_file(pack) for pack in load_packs(BUILT_IN)}


@functools.cache
def _compiled() -> Files:
    compiler = importlib.metadata.version("mpy-cross")
    return kept(f"code-{compiler}", lambda: bundled(compile_files(_sources())))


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
