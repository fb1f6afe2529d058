"""Runs the firmware on MicroPython itself, with the working directory as its flash."""

import builtins
import gc
import os
import sys
import time

import vfs

from inquest_sim.hardware.machine_modules import Console, hardware_modules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from inquest_sim.hardware.chip import Chip


class _Overlay:
    """A built-in module with some of its functions replaced."""

    def __init__(self, *layers: object) -> None:
        self._layers = layers

    def __getattr__(self, name: str) -> object:
        for layer in self._layers:
            if hasattr(layer, name):
                setattr(self, name, getattr(layer, name))  # Looking again would make garbage.
                return getattr(layer, name)
        raise AttributeError(name)


class _Noise:
    def __init__(self, chip: "Chip") -> None:
        self._chip = chip

    def urandom(self, count: int) -> bytes:
        return self._chip.urandom(count)


def install(chip: "Chip") -> None:
    """From now on, `import machine`, `esp32`, `time` and `os` reach this chip."""
    modules = hardware_modules(chip)
    modules["time"] = _Overlay(modules["time"], time)
    modules["os"] = _Overlay(_Noise(chip), os)
    sys.modules.update(modules)  # type: ignore[arg-type]


class MicroPythonRuntime:
    def __init__(self) -> None:
        self._path = list(sys.path)
        self._print: Callable[..., None] = print

    def boot(self, chip: "Chip", serial: "list[str]") -> None:
        self.halt()
        install(chip)
        if "" not in sys.path:
            sys.path.insert(0, "")
        self._print = Console(serial).print

    def halt(self) -> None:
        """Forgets the firmware's modules and mounts, as RAM would."""
        for name in list(sys.modules):
            if name in ("main", "inquest") or name.startswith("inquest."):
                del sys.modules[name]
        sys.path[:] = self._path
        for mounted, folder in vfs.mount():
            if getattr(mounted, "__module__", "").startswith("inquest."):
                vfs.umount(folder)
        gc.collect()

    def module(self, name: str) -> "Any":
        return __import__(name, None, None, ("x",))

    def call(self, function: "Callable[[], object]") -> object:
        """Runs firmware code, with what it prints going to the serial log."""
        own, builtins.print = print, self._print
        try:
            return function()
        finally:
            builtins.print = own
