"""Talks to the chip's ROM loader through esptool: all that a board without MicroPython offers."""

import contextlib
import io
from collections.abc import Iterator

import esptool

from inquest_tools.boards.builds import BLOCK, FILE_SYSTEM
from inquest_tools.errors import BoardError
from inquest_tools.usb.flash import Readable
from inquest_tools.usb.ports import ENTER_LOADER, MAGTAG_WAKE, Port, open_port

ATTEMPTS = 3

_BAUD = 230_400  # One CrowPanel is reported to fail flash reads at any higher rate.
_FAULTS = (esptool.FatalError, OSError, StopIteration)
_MAGIC = slice(8, 16)  # Either of littlefs's first two blocks says "littlefs" here.


class Loader:
    def __init__(self, esp: esptool.ESPLoader) -> None:
        self._esp = esp
        self.chip: str = esp.CHIP_NAME
        self.serial = bytes(esp.read_mac()).hex()  # What machine.unique_id() gives.

    def psram_inside(self) -> str | None:
        """The variant that finds the PSRAM in the chip's own package, if its fuses tell of any.

        They say nothing of PSRAM beside the chip, as a WROVER has it.
        """
        for feature in self._esp.get_chip_features():
            if feature.startswith("Embedded PSRAM"):
                octal = self.chip == "ESP32-S3" and feature.split()[2] in ("8MB", "16MB")
                return "SPIRAM_OCT" if octal else "SPIRAM" if self.chip == "ESP32" else ""
        return None

    def files(self) -> Readable | None:
        """Those that an earlier MicroPython left, if its file system still stands."""
        if all(self._read(block, _MAGIC.stop)[_MAGIC] != b"littlefs" for block in (0, 1)):
            return None
        from inquest_tools.image.littlefs_disk import DiskReader  # An optional dependency

        return DiskReader(self._read)

    def erase_and_write(self, offset: int, image: bytes) -> None:
        """esptool checks the image against the chip, erases, writes and verifies, in that order."""
        esptool.write_flash(self._esp, [(offset, image)], erase_all=True)

    def _read(self, block: int, size: int = BLOCK) -> bytes:
        return bytes(self._esp.read_flash(FILE_SYSTEM + block * BLOCK, size))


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
