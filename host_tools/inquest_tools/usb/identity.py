"""Asks a board what it is, and judges whether Inquest can run on it."""

from dataclasses import dataclass

from inquest_tools.boards import Profile
from inquest_tools.boards.builds import (
    PSRAM_DESCRIPTIONS,
    RELEASE,
    build_name,
    chip_key,
    chip_name,
    too_old,
)
from inquest_tools.errors import UserError
from inquest_tools.text.terminal import printable
from inquest_tools.usb.repl import Repl

NO_PSRAM = (
    "This board has no PSRAM, and Inquest needs it. Change the module for one that has "
    "(an ESP32 WROVER in place of a WROOM), or stay on Inquest 0.2.0."
)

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

def has_psram():
    import esp32
    return any(piece[0] >= 1000000 for piece in esp32.idf_heap_info(esp32.HEAP_DATA))

print(repr((
    sys.implementation.name,
    ask(lambda: os.uname().release) or "%d.%d.%d" % sys.implementation.version[:3],
    ask(lambda: os.uname().machine) or "",
    ask(lambda: sys.implementation._build) or "",
    ask(serial) or "",
    ask(lambda: os.statvfs("/")[2]),
    ask(has_psram),
)))
"""


@dataclass(frozen=True)
class Identity:
    python: str
    release: str
    machine: str
    build: str
    serial: str
    has_files: bool
    found_psram: bool

    @property
    def chip(self) -> str | None:
        """From a description such as "Generic ESP32S3 module with Octal-SPIRAM with ESP32-S3"."""
        return self.machine.rpartition(" with ")[2] or None

    def unfit(self, profile: Profile | None) -> str | None:
        """Why MicroPython must be installed afresh, if it must."""
        if self.python != "micropython":
            return f"This board runs {self.python} {self.release}, not MicroPython."
        if too_old(self.release):
            return f"This board's MicroPython {self.release} is too old: Inquest needs {RELEASE}."
        if not self.has_files:
            return "MicroPython cannot read this board's file system."
        if profile and not self.found_psram:
            return f"This board's MicroPython finds no PSRAM, but is not {build_name(profile)}."
        return None

    def lacks_psram(self, profile: Profile) -> bool:
        """Only the profile's own build can tell: another may not look where the PSRAM is."""
        if self.found_psram or self.python != "micropython":
            return False
        if described := PSRAM_DESCRIPTIONS.get(profile["micropython"]["variant"]):
            return described in self.machine
        return self.build == build_name(profile)


def identify(repl: Repl) -> Identity:
    *words, has_files, found_psram = repl.row(_QUESTION)
    python, release, machine, build, serial = (printable(str(word)) for word in words)
    return Identity(python, release, machine, build, serial, bool(has_files), bool(found_psram))


def check_chip(found: str | None, board: str, needed: str) -> None:
    if found and chip_key(found) != chip_key(needed):
        raise UserError(
            f"The chip on this port is an {chip_name(found)}, but the profile {board} is for an "
            f"{chip_name(needed)}. Nothing was changed. Pick yours from `inquest boards` and "
            "name it with --board (with make: BOARD=...)."
        )
