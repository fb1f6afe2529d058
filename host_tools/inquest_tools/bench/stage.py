"""Runs a benchmark on real MicroPython, in a fresh flash that holds the deployed .mpy files."""

import functools
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import inquest_sim
from inquest_tools.bench.scripts import SEED, Recording
from inquest_tools.errors import CommandError
from inquest_tools.image import Files, build_image, compile_files, flash_files, write_files
from inquest_tools.simulator.interpreter import micropython

AMPLE_KB = 16_384


class OutOfMemory(CommandError):
    pass


def follow(module: str, table: Recording, heap_kb: int = AMPLE_KB, steps: int | None = None) -> Any:
    """Has `module` follow the first `steps` of a recording, and checks that it ends alike."""
    script = {"script": "".join(f"{step}\n" for step in table.steps[:steps]).encode()}
    result = run(module, table.handheld.profile, table.data | script, [SEED, "script"], heap_kb)
    if result["screen"] != table.replies[:steps][-1]["screen"]:
        raise CommandError(f"the {module} benchmark strayed to the screen {result['screen']}.")
    return result


def run(module: str, profile: Any, files: Files, words: list[Any], heap_kb: int = AMPLE_KB) -> Any:
    with tempfile.TemporaryDirectory() as scratch:
        flash, library = Path(scratch, "flash"), Path(scratch, "library")
        write_files(flash, flash_files(build_image(profile, compiled=True)) | files)
        write_files(library, _virtual_board())
        options = ["-X", f"heapsize={heap_kb}K", "-c", f"import inquest_sim.bench.{module}"]
        done = subprocess.run(
            [micropython(), *options, *map(str, words)],
            cwd=flash,
            env={"MICROPYPATH": f"{library}:.frozen"},
            capture_output=True,
            text=True,
            check=False,
        )
    output = done.stdout + done.stderr
    if done.returncode:
        failure = OutOfMemory if "MemoryError" in output else CommandError
        raise failure(f"the {module} benchmark failed on MicroPython:\n{output}")
    return json.loads(done.stdout)


@functools.cache
def _virtual_board() -> Files:
    """As bytecode, or the compiler's own needs would decide the smallest heap."""
    root = Path(inquest_sim.__file__).parent
    players = ("frontends/__init__", "frontends/headless", "littlefs", "player", "probe")
    names = [f"{name}.py" for name in (*inquest_sim.PORTABLE, *players)]
    paths = [root / name for name in names] + list(root.glob("bench/*.py"))
    files = {path.relative_to(root.parent).as_posix(): path.read_bytes() for path in paths}
    return compile_files(files)
