"""Gathers the site: the page, MicroPython, and one file that holds the firmware and its board."""

import hashlib
import json
import os
from pathlib import Path

import inquest_sim
from inquest.device.protocols import SpeakerWiring
from inquest.store import documents
from inquest_sim.frontends import browser
from inquest_sim.frontends.browser.own_cards import DECKS_FILE
from inquest_tools.boards import DEFAULT_BOARD, Profile, load_board
from inquest_tools.errors import UserError
from inquest_tools.games.registry import DECKS
from inquest_tools.image import (
    Files,
    build_image,
    compile_files,
    flash_files,
    pack_files,
    write_files,
)
from inquest_tools.packs import Pack
from inquest_tools.pages import sources
from inquest_tools.text.terminal import printable
from inquest_tools.website import languages
from inquest_tools.website.archive import archive
from inquest_tools.website.icon import icon
from inquest_tools.website.on_demand import folder_files
from inquest_tools.website.runtime import runtime_files

FLASH = "flash.bin"

_SIM = Path(inquest_sim.__file__).parent
_WORKER = "worker.js"
_AT_THE_TOP = ("manifest.json", "licences.txt")
_SPEAKER: SpeakerWiring = {"pin": 17, "enable": None}  # The board has none, but every phone has.


def site_profile() -> Profile:
    return load_board(DEFAULT_BOARD) | {"speaker": _SPEAKER, "radio": False}


def site_files(packs: list[Pack], language: str | None = None) -> Files:
    """The first load: all that a visitor's browser keeps to play offline, by name."""
    files = runtime_files()  # First, since fetching it is what may fail.
    files |= folder_files("shared") | folder_files("player") | folder_files("table_view")
    files["player/built.js"] = languages.built_module(packs, language)
    files[FLASH] = _flash(packs)
    files |= {name: sources.source(f"player/{name}").encode() for name in _AT_THE_TOP}
    files |= {f"icon-{side}.png": icon(side) for side in (192, 512)}
    return files | {_WORKER: _worker(files)}


def write_site(files: Files, folder: Path) -> None:
    """Replaces an earlier build, and leaves any other file in the folder alone."""
    taken = [name for name in files if os.path.exists(folder / name)]
    if taken and not os.path.exists(folder / FLASH):
        raise UserError(
            f"{printable(folder)} holds a {taken[0]} that is not Inquest's. "
            "Give --out another folder."
        )
    # The worker goes last, because it tells browsers that the new version is complete.
    in_order = sorted(files, key=lambda name: (name == _WORKER, name != FLASH))
    add_to_site({name: files[name] for name in in_order}, folder)


def add_to_site(files: Files, folder: Path) -> None:
    try:
        write_files(folder, files)
    except OSError as error:
        raise UserError(
            f"{printable(folder)} cannot hold the site ({error.strerror}). "
            "Give --out a writable folder."
        ) from None


def _flash(packs: list[Pack]) -> bytes:
    profile, data = site_profile(), pack_files(packs, None)
    # The visitor's own settings must survive, so the page makes this choice among them.
    settings = data.pop(documents.DATA + "settings", None)
    flash = flash_files(build_image(profile, compiled=True)) | data
    flash |= languages.placeholders() | {DECKS_FILE: _deck_shapes()}
    modules = [f"{name}.py" for name in (*inquest_sim.PORTABLE, *browser.MODULES)]
    board = compile_files({f"inquest_sim/{path}": (_SIM / path).read_bytes() for path in modules})
    files = {f"/flash/{path}": content for path, content in flash.items()}
    files |= {f"/lib/{path}": content for path, content in board.items()}
    pack = documents.decode("settings", settings)["pack"] if settings else ""
    panel = profile["panel"]
    return archive(files, width=panel["width"], height=panel["height"], pack=pack)


def _deck_shapes() -> bytes:
    keys = ("name", "fewest", "columns", "effects")
    return json.dumps(
        [{key: getattr(deck, key) for key in keys} for deck in DECKS.values()]
    ).encode()


def _worker(files: Files) -> bytes:
    version = hashlib.sha256(b"".join(files.values())).hexdigest()[:16]
    # Some hosts redirect index.html to its folder, and a cached redirect cannot be shown.
    cached = ["./" if name == "index.html" else name for name in files]
    head = f"const VERSION = {json.dumps(version)};\nconst FILES = {json.dumps(cached)};\n"
    return (head + sources.source(f"worker/{_WORKER}")).encode()
