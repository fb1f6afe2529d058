"""Makes the virtual handheld that `inquest sim` and `inquest host` run."""

import hashlib
import json
import tempfile
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

import filelock

from inquest.store.documents import DATA
from inquest_sim.cpython_runtime import CPythonRuntime
from inquest_tools import extras
from inquest_tools.boards import Profile
from inquest_tools.errors import UserError
from inquest_tools.fonts import carried
from inquest_tools.fonts.legibility import font_problem
from inquest_tools.image import Files, build_image, flash_files, pack_files
from inquest_tools.records import judge, read_record
from inquest_tools.text.terminal import quoted

Start = dict[str, object]


def runtime_for(
    profile: Profile, folder: Path | None, packs: Files, start: Start | None
) -> CPythonRuntime:
    firmware = flash_files(build_image(profile, compiled=False))
    runtime = CPythonRuntime(firmware | extras.simulator_files(profile), folder)
    runtime.flash.put(packs)
    if start:
        writing = json.dumps(start, ensure_ascii=False)
        runtime.flash.put(carried.carried_files(carried.START, writing, runtime.flash.files.get))
    return runtime


def prepare_flash(folder: Path | None, packs: list[str], language: str | None) -> Files:
    """Makes sure that the folder can be written, and returns the files that install the packs."""
    if folder is None:
        return pack_files(packs, None, language)

    def read(path: str) -> bytes | None:
        return (folder / path).read_bytes() if (folder / path).exists() else None

    try:
        files = pack_files(packs, read(f"{DATA}settings"), language, read)
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise UserError(
            f"{folder} cannot hold the flash ({error.strerror}). Give --flash a writable folder."
        ) from None
    return files


def sole_use_of(folder: Path | None) -> AbstractContextManager[object]:
    """Two handhelds on one flash would each save over the other's game."""
    if folder is None:
        return nullcontext()
    name = hashlib.sha256(bytes(folder.resolve())).hexdigest()[:16]
    try:
        return filelock.FileLock(Path(tempfile.gettempdir(), f"inquest-{name}.lock")).acquire(0)
    except filelock.Timeout:
        raise UserError(
            f"another Inquest is playing from {folder}. Close it, or give --flash another folder."
        ) from None


def read_start(path: str) -> Start:
    record = read_record(path)
    judge(record)
    if len(record["moves"]) > 1:
        raise UserError(f"{path}: --start takes no moves, or only a deal. Remove move 2 onwards.")
    for name in record["players"]:
        if problem := font_problem(name):
            raise UserError(f"{path}: the name {quoted(name)} {problem}")
    return dict(record)
