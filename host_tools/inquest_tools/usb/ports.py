"""Finds the board's serial port, opens it, and resets the chip through it."""

import argparse
import errno
import os
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import serial
import serial.tools.list_ports

from inquest_sim.frontends.served_signals import RESET_PULSE
from inquest_tools.errors import BoardError, UserError

BAUD = 115_200
PATIENCE_S = 10

_BRIDGE_VENDORS = {0x1A86, 0x10C4, 0x0403}  # CH340, CP210x, FTDI
_NATIVE_VENDORS = {0x303A, 0x239A}  # Espressif, Adafruit
_ROM_LOADERS = {(0x303A, 0x0002), (0x303A, 0x0009), (0x303A, 0x1001)}
_CH340 = "PRODUCT=1a86/7523/"
USB_DEVICES = Path("/sys/bus/usb/devices")  # Where Linux lists them, with or without a port

ENTER_LOADER = "hold BOOT, tap RESET, then let go of BOOT"
MAGTAG_WAKE = "turn on Settings > USB mode"


@dataclass(frozen=True)
class Port:
    name: str
    vendor: int | None = None
    product: int | None = None

    @property
    def native_usb(self) -> bool:
        """The chip itself speaks USB, so no line resets it and the port dies when it sleeps."""
        return self.vendor in _NATIVE_VENDORS

    @property
    def in_rom_loader(self) -> bool:
        return (self.vendor, self.product) in _ROM_LOADERS

    @property
    def usb_id(self) -> str:
        return "not USB" if self.vendor is None else f"USB {self.vendor:04X}:{self.product:04X}"


def find_port(named: str | None) -> Port:
    """The port that the user named, or else the only one that looks like a board."""
    present = usb_ports()
    if named:
        known = (port for port in present if os.path.realpath(port.name) == os.path.realpath(named))
        return next(known, Port(named))
    likely = [port for port in present if port.vendor in _BRIDGE_VENDORS | _NATIVE_VENDORS]
    if len(likely) == 1:
        return likely[0]
    if likely:
        raise UserError(
            f"Several boards are plugged in: {_listed(likely)}. "
            f"Name one, as in --port {likely[0].name} (with make: PORT={likely[0].name})."
        )
    if _ch340_is_plugged_in():
        raise BoardError(
            "No board found, though a CH340 USB bridge is plugged in: it has no serial port. "
            "On Ubuntu and Mint, brltty takes it for a braille display. Unless you use one, run "
            "`sudo apt remove brltty`, then plug the board in again."
        )
    others = f" If it is {_listed(present)}, name it with --port." if present else ""
    raise BoardError(
        "No board found. Plug it in with a USB cable that carries data: many only charge."
        f"{others} A MagTag has no port while it sleeps: {MAGTAG_WAKE}. "
        f"For its first install, {ENTER_LOADER}."
    )


def add_port_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        metavar="P",
        help="such as /dev/ttyUSB0, COM3 or socket://127.0.0.1:2217 (default: search for it)",
    )


def open_port(port: Port) -> serial.SerialBase:
    try:
        return serial.serial_for_url(
            port.name, BAUD, timeout=PATIENCE_S, write_timeout=PATIENCE_S, exclusive=True
        )
    except ValueError as error:
        raise UserError(
            f"{port.name} is no port ({error}). Give one such as /dev/ttyUSB0, COM3 or "
            "socket://127.0.0.1:2217, or leave --port out."
        ) from None
    except OSError as error:
        raise BoardError(_remedy(port.name, error)) from None


def pulse_reset(line: serial.SerialBase) -> None:
    """Restarts the chip. RTS alone pulls EN low; with DTR it would enter the ROM loader."""
    if line.port.startswith("socket://"):
        line.write(RESET_PULSE)
        return
    try:
        line.dtr = False
        line.rts = True
        line.dtr = False  # Windows sends a change of RTS only along with one of DTR.
        time.sleep(0.1)
        line.rts = False
        line.dtr = False
    except OSError as error:
        if error.errno not in (errno.ENOTTY, errno.EINVAL):  # A port without these lines.
            raise


def usb_ports() -> list[Port]:
    found = sorted(serial.tools.list_ports.comports(), key=lambda info: info.device)
    return [Port(info.device, info.vid, info.pid) for info in found if info.vid is not None]


def _ch340_is_plugged_in() -> bool:
    try:
        return any(_CH340 in path.read_text() for path in USB_DEVICES.glob("*/uevent"))
    except OSError:
        return False


def _listed(ports: list[Port]) -> str:
    return ", ".join(f"{port.name} ({port.usb_id})" for port in ports)


def _remedy(name: str, error: OSError) -> str:
    busy_on_windows = sys.platform == "win32" and "PermissionError" in str(error)
    if error.errno in (errno.EBUSY, errno.EAGAIN) or busy_on_windows:
        return (
            f"{name} is busy. Close the program that has it open "
            "(Thonny, the Arduino IDE, mpremote, a serial monitor) and try again."
        )
    if error.errno in (errno.EACCES, errno.EPERM):
        return (
            f"No permission to open {name}. Run `sudo usermod -aG {_owning_group(name)} $USER`, "
            "then log out and in again."
        )
    if name.startswith("socket://"):
        return (
            f"No board is listening at {name} ({error.__context__ or error}). "
            "Start one with `inquest sim --serve PORT`."
        )
    if name.rpartition(":")[2].isdigit():
        served = f"socket://127.0.0.1:{name.rpartition(':')[2]}"
        return f"There is no port {name}. For a served board, write --port {served}."
    if error.errno == errno.ENOENT:
        return f"There is no port {name}. Check the cable, or leave --port out to search for it."
    return f"{name} cannot be opened as a serial port ({error}). Check the name and the cable."


def _owning_group(name: str) -> str:
    try:
        import grp

        group = grp.getgrgid(os.stat(name).st_gid)
    except (ImportError, KeyError, OSError):
        return "dialout"
    return group.gr_name if group.gr_gid else "dialout"
