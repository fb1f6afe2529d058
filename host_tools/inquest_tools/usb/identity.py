"""Asks a board what it is, and judges whether Inquest can run on it."""

import re
from dataclasses import dataclass

from inquest_tools.errors import UserError
from inquest_tools.simulator.interpreter import RELEASE
from inquest_tools.text.terminal import printable
from inquest_tools.usb.repl import Repl, literal

_QUESTION = """
import binascii, os, sys

def ask(question):
    try:
        return question()
    except Exception:
        return None

def serial():
    import machine
    return binascii.hexlify(machine.unique_id()).decode()

print(repr((
    sys.implementation.name,
    ask(lambda: os.uname().release) or "%d.%d.%d" % sys.implementation.version[:3],
    ask(lambda: os.uname().machine) or "",
    ask(lambda: sys.implementation._build) or "",
    ask(serial) or "",
    ask(lambda: os.statvfs("/")[1] * os.statvfs("/")[2]) or 0,
)))
"""


@dataclass(frozen=True)
class Identity:
    python: str
    release: str
    machine: str
    build: str
    serial: str
    flash_bytes: int

    @property
    def chip(self) -> str | None:
        """From a description such as "Generic ESP32S3 module with Octal-SPIRAM with ESP32-S3"."""
        return self.machine.rpartition(" with ")[2] or None

    @property
    def unfit(self) -> str | None:
        """Why MicroPython must be installed afresh, if it must."""
        if self.python != "micropython":
            return f"This board runs {self.python} {self.release}, not MicroPython."
        if too_old(self.release):
            return f"This board's MicroPython {self.release} is too old: Inquest needs {RELEASE}."
        if not self.flash_bytes:
            return "MicroPython cannot read this board's file system."
        return None


def identify(repl: Repl) -> Identity:
    *words, flash_bytes = literal(repl.run(_QUESTION))
    python, release, machine, build, serial = map(printable, words)
    return Identity(python, release, machine, build, serial, flash_bytes)


def too_old(release: str) -> bool:
    return _numbers(release) < _numbers(RELEASE)


def chip_key(name: str) -> str:
    """One spelling, esptool's, for "ESP32-S3" and "ESP32S3", or "ESP32" and "ESP32-D2WD"."""
    family = re.match(r"esp32-?([schp]\d+)?", name.lower())
    return f"esp32{family[1] or ''}" if family else name.lower()


def chip_name(name: str) -> str:
    return re.sub(r"^ESP32(?=.)", "ESP32-", chip_key(name).upper())


def check_chip(found: str | None, board: str, needed: str) -> None:
    if found and chip_key(found) != chip_key(needed):
        raise UserError(
            f"The chip on this port is an {chip_name(found)}, but the profile {board} is for an "
            f"{chip_name(needed)}. Nothing was changed. Pick yours from `inquest boards` and "
            "name it with --board (with make: BOARD=...)."
        )


def _numbers(release: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", release)[:2]]
