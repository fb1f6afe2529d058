"""MicroPython's WebAssembly build, which comes from npm."""

from pathlib import Path

import platformdirs

from inquest_tools.image import Files
from inquest_tools.website.npm import package_files

PACKAGE = "@micropython/micropython-webassembly-pyscript"
RELEASE = "1.27.0"
_SHA512 = "DnXx4EqxgkeaFESrS3uKrL7mLMk4mRTd0mMzaOd3HUSiZUOAE7t11uLnjf3ftF87N2xm4knHnWEKcVK4IYIUDA=="
# Many hosts serve .mjs with a type that browsers refuse to run.
_NAMES = {"player/micropython.js": "micropython.mjs", "micropython.wasm": "micropython.wasm"}


def runtime_files() -> Files:
    return package_files(f"{PACKAGE}@{RELEASE}", _SHA512, cached_archive(), _NAMES)


def cached_archive() -> Path:
    return platformdirs.user_cache_path("inquest") / f"micropython-webassembly-{RELEASE}.tgz"
