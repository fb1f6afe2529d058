"""The figures from real littlefs: the lag that it adds, and the room that a slot takes."""

import functools
import statistics
from collections.abc import Iterable
from typing import Any

from littlefs import LittleFS

from inquest_tools.bench import scripts, stage
from inquest_tools.boards import Profile
from inquest_tools.image import FIRST_SLOT, build_image

_BLOCK = 4096


@functools.cache
def costs(table: scripts.Recording) -> Any:
    return stage.follow("wear", table)


def lag(tables: Iterable[scripts.Recording]) -> dict[str, int]:
    games = [costs(table) for table in tables]
    presses = [press for game in games for press in game["presses"]]
    resumes = [resume for game in games for resume in game["resumes"]]
    figures = {}
    for column, name in enumerate(("reads", "read_bytes", "modelled_ms")):
        each = [press[column] for press in presses]
        figures[f"press_{name}_p90"] = round(statistics.quantiles(each, n=10)[-1])
        figures[f"press_{name}_worst"] = max(each)
        figures[f"resume_{name}"] = max(resume[column] for resume in resumes)
    return figures | {"unwatched_modelled_ms": max(game["unwatched_ms"] for game in games)}


def room(profile: Profile) -> dict[str, int]:
    """With the sizes that MicroPython mounts with, which decide what fits in a folder's block."""
    disk = LittleFS(block_size=_BLOCK, block_count=2048, read_size=32, prog_size=32, cache_size=128)
    empty = disk.used_block_count
    for path, content in build_image(profile, compiled=True).items():
        disk.makedirs(f"{FIRST_SLOT}/{path}".rpartition("/")[0], exist_ok=True)
        with disk.open(f"{FIRST_SLOT}/{path}", "wb") as file:
            file.write(content)
    return {"slot_kb": (disk.used_block_count - empty) * _BLOCK // 1024}
