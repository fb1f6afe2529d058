"""Puts the package's compiled modules into the one file that `inquest/bundle.py` reads."""

import json
from pathlib import PurePosixPath

BUNDLE = "inquest/code.bin"

_PACKAGE = "inquest"
_LOADERS = ("inquest/__init__.mpy", "inquest/bundle.mpy")


def bundled(files: dict[str, bytes]) -> dict[str, bytes]:
    inside = [
        path
        for path in sorted(files)
        if path.startswith(f"{_PACKAGE}/") and path.endswith(".mpy") and path not in _LOADERS
    ]
    folders = sorted({str(above) for path in inside for above in PurePosixPath(path).parents[:-2]})
    places: dict[str, int | None] = dict.fromkeys([f"{_PACKAGE}/", *folders])
    code = b""
    for path in inside:
        places[path] = len(code)
        code += files[path]
    index = {path.removeprefix(_PACKAGE): place for path, place in places.items()}
    bundle = json.dumps(index, separators=(",", ":")).encode() + b"\n" + code
    return {path: files[path] for path in files if path not in places} | {BUNDLE: bundle}
