"""Talks to the chip's ROM loader through esptool: all that a board without MicroPython offers."""

import contextlib
import functools
import hashlib
import io
from collections.abc import Iterator
from typing import Any

import esptool
from littlefs import LittleFS, LittleFSError, UserContext

from inquest_tools.errors import BoardError
from inquest_tools.usb.ports import ENTER_LOADER, MAGTAG_WAKE, Port, open_port

ATTEMPTS = 3

_BAUD = 230_400  # One CrowPanel is reported to fail flash reads at any higher rate.
_FILE_SYSTEM = 0x200000  # MicroPython's partitions-4MiBplus.csv ends here, and littlefs follows.
_BLOCK = 4096
_ERASED = b"\xff" * 2 * _BLOCK  # littlefs begins with a pair of blocks.
_FAULTS = (esptool.FatalError, OSError, StopIteration)


class Loader:
    def __init__(self, esp: Any) -> None:
        self._esp = esp
        self.chip: str = esp.CHIP_NAME
        self.serial = bytes(esp.read_mac()).hex()  # What machine.unique_id() gives.

    def read_all(self, folder: str) -> dict[str, bytes]:
        """The files that an earlier MicroPython left there, if its file system still stands."""
        if self._esp.flash_md5sum(_FILE_SYSTEM, len(_ERASED)) == hashlib.md5(_ERASED).hexdigest():
            return {}
        blocks, files = _Blocks(self._esp), {}
        # A block count of 0 takes the one that the file system itself records.
        disk = LittleFS(blocks, mount=False, block_size=_BLOCK, block_count=0)
        with contextlib.suppress(LittleFSError):  # Another firmware's bytes, or no such folder.
            disk.mount()
            for parent, _, names in disk.walk(folder):
                for path in (f"{parent}/{name}" for name in names):
                    with contextlib.suppress(LittleFSError), disk.open(path, "rb") as file:
                        files[path] = file.read()
        if blocks.fault:
            raise blocks.fault
        return files

    def erase_and_write(self, offset: int, image: bytes) -> None:
        """esptool checks the image against the chip, erases, writes and verifies, in that order."""
        esptool.write_flash(self._esp, [(offset, image)], erase_all=True)


class _Blocks(UserContext):
    """Fetches only the blocks that littlefs asks for: the whole flash would take minutes."""

    def __init__(self, esp: Any) -> None:
        self.fault: Exception | None = None
        self._fetch = functools.cache(
            lambda block: bytes(esp.read_flash(_FILE_SYSTEM + block * _BLOCK, _BLOCK))
        )

    def read(self, cfg: Any, block: int, off: int, size: int) -> bytearray:
        if not self.fault:
            try:
                return bytearray(self._fetch(block)[off : off + size])
            except _FAULTS as fault:  # It cannot be raised through littlefs's C.
                self.fault = fault
        return bytearray(b"\xff" * size)


@contextlib.contextmanager
def rom_loader(port: Port) -> Iterator[Loader]:
    """Resets the chip into its loader, and on the way out into whatever its flash holds."""
    with open_port(port) as line:
        try:
            with _quietly():
                esp = esptool.detect_chip(line, connect_attempts=ATTEMPTS)
                esp = esptool.run_stub(esp)
                if not port.native_usb:
                    esp.change_baud(_BAUD)
                esptool.attach_flash(esp)
                loader = Loader(esp)
        except _FAULTS:
            raise BoardError(
                f"Neither MicroPython nor an ESP32's ROM loader answers on {port.name}. "
                f"Check that it is the right port, then {ENTER_LOADER}, and try again. "
                f"On a MagTag that has Inquest, {MAGTAG_WAKE} instead."
            ) from None
        try:
            yield loader
        except _FAULTS as fault:
            raise BoardError(
                f"esptool stopped: {str(fault).strip() or 'the chip went silent'}\n"
                "Check the cable and run the command again: it takes up where this one ended."
            ) from None
        finally:
            with contextlib.suppress(*_FAULTS), _quietly():
                esptool.reset_chip(esp)


@contextlib.contextmanager
def _quietly() -> Iterator[None]:
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        yield
