"""Loads one part of the firmware at a time: the home screens, or one game."""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def load(name: str) -> Any:
    return __import__(name, None, None, ("load",))


def unload(prefix: str) -> None:
    """Forgets the modules whose names begin so, and frees their code once nothing runs it."""
    names = sorted([name for name in sys.modules if name.startswith(prefix)])
    for name in reversed(names):
        del sys.modules[name]
        parent, child = name.rsplit(".", 1)
        if hasattr(sys.modules.get(parent), child):
            delattr(sys.modules[parent], child)
    gc.collect()
