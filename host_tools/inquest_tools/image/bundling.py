"""Puts the package's compiled modules into the one file that `inquest/bundle.py` reads."""

import zlib
from pathlib import PurePosixPath

BUNDLE = "inquest/code.bin"

_PACKAGE = "inquest"
_LOADERS = ("inquest/__init__.mpy", "inquest/bundle.mpy")
_ENTRY_BYTES = 8


def bundled(files: dict[str, bytes]) -> dict[str, bytes]:
    inside = [
        path
        for path in sorted(files)
        if path.startswith(f"{_PACKAGE}/") and path.endswith(".mpy") and path not in _LOADERS
    ]
    folders = sorted({str(above) for path in inside for above in PurePosixPath(path).parents[:-2]})
    places = dict.fromkeys([f"{_PACKAGE}/", *folders], 0)
    index_bytes = _ENTRY_BYTES * (len(places) + len(inside))
    place = 2 + index_bytes
    for path in inside:
        places[path] = place
        place += len(files[path])
    index = b"".join(_key(path) + place.to_bytes(4) for path, place in places.items())
    for number, path in enumerate(places):
        assert index.find(_key(path)) == number * _ENTRY_BYTES, f"rename {path}: its key is taken"
    bundle = index_bytes.to_bytes(2) + index + b"".join(files[path] for path in inside)
    return {path: files[path] for path in files if path not in places} | {BUNDLE: bundle}


def _key(path: str) -> bytes:
    return zlib.crc32(path.removeprefix(_PACKAGE).encode()).to_bytes(4)
