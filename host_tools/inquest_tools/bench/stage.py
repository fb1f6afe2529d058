"""Runs a benchmark on real MicroPython, in a fresh flash that holds the deployed .mpy files."""

import functools
import json
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import inquest_sim
from inquest_tools.bench.scripts import SEED, Recording
from inquest_tools.boards import Profile
from inquest_tools.errors import CommandError
from inquest_tools.image import Files, build_image, compile_files, flash_files, write_files
from inquest_tools.simulator.interpreter import micropython

AMPLE_KB = 16_384  # the default board's 8 MB, for words twice as wide

Printed = TypeVar("Printed")


class OutOfMemory(CommandError):
    pass


class Stage:
    def __init__(self, folder: Path) -> None:
        self.flash, self.library = folder / "flash", folder / "library"

    def run(
        self, module: str, what: str, _shape: type[Printed], heap_kb: int = AMPLE_KB
    ) -> Printed:
        """What a module of `inquest_sim.bench` prints, given the seed and `what`."""
        code = f"import inquest_sim.bench.{module}"
        done = subprocess.run(
            [micropython(), "-X", f"heapsize={heap_kb}K", "-c", code, str(SEED), what],
            cwd=self.flash,
            env={"MICROPYPATH": f"{self.library}:.frozen"},
            capture_output=True,
            text=True,
            check=False,
        )
        output = done.stdout + done.stderr
        if done.returncode:
            failure = OutOfMemory if "MemoryError" in output else CommandError
            raise failure(f"the {module} benchmark failed on MicroPython:\n{output}")
        printed: Printed = json.loads(done.stdout)
        return printed


@contextmanager
def staged(profile: Profile, files: Files) -> Iterator[Stage]:
    with tempfile.TemporaryDirectory() as scratch:
        stage = Stage(Path(scratch))
        write_files(stage.flash, flash_files(build_image(profile, compiled=True)) | files)
        write_files(stage.library, _virtual_board())
        yield stage


@contextmanager
def scripted(table: Recording) -> Iterator[Stage]:
    """The flash that the recording began with, and its steps in the file `script`."""
    script = "".join(f"{step}\n" for step in table.steps).encode()
    with staged(table.handheld.profile, table.data | {"script": script}) as stage:
        yield stage


def check_ending(table: Recording, screen: str) -> None:
    if screen != table.screen:
        raise CommandError(f"a benchmark strayed to the screen {screen}, from {table.screen}.")


@functools.cache
def _virtual_board() -> Files:
    """As bytecode, or the compiler's own needs would decide the smallest heap."""
    root = Path(inquest_sim.__file__).parent
    players = (
        "frontends/__init__",
        "frontends/headless",
        "frontends/phone",
        "littlefs",
        "player",
        "probe",
    )
    names = [f"{name}.py" for name in (*inquest_sim.PORTABLE, *players)]
    paths = [root / name for name in names] + list(root.glob("bench/*.py"))
    files = {path.relative_to(root.parent).as_posix(): path.read_bytes() for path in paths}
    return compile_files(files)
