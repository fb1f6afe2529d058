"""Runs the firmware on CPython. Each boot imports it from the virtual flash into a module table
of its own, so a power cut forgets all RAM and several boards can share a process.
"""

import builtins
import functools
import linecache
from collections.abc import Callable, Sequence
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from inquest_sim.cpython.flash import Flash
from inquest_sim.cpython.library import library
from inquest_sim.cpython.port_calls import PortCalls
from inquest_sim.hardware.chip import Chip
from inquest_sim.hardware.machine_modules import Console, hardware_modules


@functools.lru_cache(maxsize=512)
def _compile(path: str, source: bytes) -> CodeType:
    name = f"flash:{path}"
    # With no time stamp, tracebacks take the lines from here and never look for a file.
    linecache.cache[name] = (len(source), None, source.decode().splitlines(keepends=True), name)
    return compile(source, name, "exec", dont_inherit=True)


class CPythonRuntime:
    def __init__(
        self,
        files: dict[str, bytes],
        folder: str | Path | None = None,
        calls: PortCalls | None = None,
    ) -> None:
        self._calls = calls
        self.flash = Flash(files, folder)
        self._boot: _Boot | None = None

    def boot(self, chip: Chip, serial: list[str]) -> None:
        self.halt()
        self._boot = _Boot(chip, self.flash, serial, self._calls)

    def halt(self) -> None:
        self.flash.generation += 1
        self._boot = None

    def module(self, name: str) -> Any:
        """A firmware module of the current boot, imported if need be."""
        if self._boot is None:
            raise RuntimeError(f"{name} is not in RAM: the board is off or in deep sleep")
        return self._boot.load(name)

    def call(self, function: Callable[[], object]) -> object:
        return function()


class _Boot:
    def __init__(
        self, chip: Chip, flash: Flash, serial: list[str], calls: PortCalls | None
    ) -> None:
        self._flash = flash
        console = Console(serial)
        self._library = library(flash, lambda count: chip.urandom(count), console.print)
        self._sys: Any = self._library["sys"]
        port = hardware_modules(chip) | {"os": self._library["os"], "open": flash.open}
        if calls:
            port = {name: calls.watched(name, part) for name, part in port.items()}
        own = {"__import__": self._import, "open": port.pop("open"), "print": console.print}
        self._library |= port
        self._builtins = {**vars(builtins), **own}

    def load(self, name: str) -> Any:
        found = self._sys.modules.get(name) or self._library.get(name)
        if found is not None:
            return found
        package, _, leaf = name.rpartition(".")
        parent = self.load(package) if package else None
        if name in self._sys.modules:  # Its package has just imported it.
            return self._sys.modules[name]
        for folder in getattr(parent, "__path__", ()) if package else self._sys.path:
            stem = f"{folder}/{leaf}".lstrip("/")
            for path in (f"{stem}/__init__.py", f"{stem}.py"):
                if path in self._flash.files:
                    module = self._execute(name, path)
                    if parent:
                        setattr(parent, leaf, module)
                    return module
        raise ModuleNotFoundError(f"no module named '{name}'", name=name)

    def _execute(self, name: str, path: str) -> ModuleType:
        module = ModuleType(name)
        vars(module).update(__builtins__=self._builtins, __file__=path)
        if path.endswith("/__init__.py"):
            module.__path__ = [path.rpartition("/")[0]]
        self._sys.modules[name] = module
        try:
            exec(_compile(path, self._flash.files[path]), vars(module))
        except BaseException:
            self._sys.modules.pop(name, None)
            raise
        return module

    def _import(
        self,
        name: str,
        importer: dict[str, Any] | None = None,
        _locals: object = None,
        wanted: Sequence[str] | None = (),
        level: int = 0,
    ) -> Any:
        if level and importer:
            parts = importer["__name__"].split(".")
            kept = len(parts) - level + ("__path__" in importer)
            name = ".".join([*parts[:kept], name]).rstrip(".")
        module = self.load(name)
        if not wanted:
            return self.load(name.partition(".")[0])
        # A bare call, with no importer, only names something to get the innermost module.
        for attribute in wanted if importer else ():
            if attribute != "*" and not hasattr(module, attribute):
                # Left to itself, CPython would go on to look in the host's own sys.modules.
                setattr(module, attribute, self.load(f"{name}.{attribute}"))
        return module
