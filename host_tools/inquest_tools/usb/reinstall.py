"""Erases a board and installs MicroPython, once its owner agrees and its data is safe."""

import contextlib
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from inquest_tools.boards import Profile
from inquest_tools.errors import BoardError, UserError
from inquest_tools.simulator.interpreter import RELEASE
from inquest_tools.text.terminal import counted
from inquest_tools.usb import backup, official
from inquest_tools.usb.flash import Flash
from inquest_tools.usb.identity import Identity, check_chip
from inquest_tools.usb.loader import rom_loader
from inquest_tools.usb.ports import ENTER_LOADER, Port, usb_ports
from inquest_tools.usb.repl import Repl

# The first boot formats the flash, and a Ctrl-C must not land in the middle of that.
FIRST_BOOT_S = 4.0
REAPPEAR_S = 60.0


@dataclass
class Reinstall:
    port: Port
    profile: Profile
    image_file: Path | None
    agreed: bool
    serial: str = ""
    _image: bytes = b""
    _others: set[str] = field(default_factory=set)

    def over_python(self, repl: Repl, identity: Identity, reason: str) -> None:
        """For a board that answers, and so can hand its data over itself."""
        self._prepare(reason)
        self.serial = identity.serial
        data = Flash(repl).read_all(backup.DATA) if identity.python == "micropython" else {}
        repl.leave("bootloader" if self.port.native_usb else "reset")
        with rom_loader(self._loader_port()) as loader:
            check_chip(loader.chip, self.profile["name"], self.profile["chip"])
            self._keep(data)
            loader.erase_and_write(self.profile["micropython"]["offset"], self._image)

    def over_silence(self) -> None:
        """For a board with no Python that answers: blank, another firmware, or broken."""
        with rom_loader(self.port) as loader:
            check_chip(loader.chip, self.profile["name"], self.profile["chip"])
            self.serial = loader.serial
            self._prepare(f"This {loader.chip} has no MicroPython that answers.")
            self._keep(loader.read_all(backup.DATA))
            loader.erase_and_write(self.profile["micropython"]["offset"], self._image)

    @contextlib.contextmanager
    def reconnected(self) -> Iterator[Repl]:
        print("MicroPython is installed. Waiting for it to start.")
        if self.port.native_usb:
            print("If nothing happens in ten seconds, tap RESET.")
        time.sleep(FIRST_BOOT_S)
        with Repl(self._await_port(loader=False) or self.port) as repl:
            if repl.reach():
                yield repl
                return
        raise BoardError(
            "MicroPython was written, but it does not answer. Tap RESET, or unplug the board and "
            "plug it in again, and deploy once more: that finishes the job."
        )

    def _prepare(self, reason: str) -> None:
        """Everything that can be refused comes before anything that cannot be undone."""
        self._others = {port.name for port in usb_ports()} - {self.port.name}
        if self.image_file:
            self._image = official.read(self.image_file, self.profile)
        self._ask(reason)
        if not self._image:
            print(f"Downloading MicroPython {RELEASE} for {official.build_name(self.profile)}.")
            self._image = official.download(self.profile)

    def _ask(self, reason: str) -> None:
        offer = (
            f"erase the whole board and install MicroPython {RELEASE} for a "
            f"{self.profile['name']} (any Inquest data is backed up and put back)"
        )
        if self.agreed:
            print(f"{reason} Going on to {offer}.")
            return
        if not (sys.stdin and sys.stdin.isatty()):
            raise UserError(
                f"{reason} There is no terminal to ask on, so nothing was erased. "
                f"Run `inquest deploy` with --yes to {offer}."
            )
        try:
            answer = input(f"{reason}\nMay deploy {offer}? [y/N] ")
        except EOFError:
            answer = ""
        if answer.strip().lower() not in ("y", "yes"):
            raise UserError(f"Nothing was erased. Inquest cannot run until you agree to {offer}.")

    def _keep(self, data: dict[str, bytes]) -> None:
        if data:
            path = backup.keep(self.serial, data)
            print(f"Backed up {counted(len(data), 'file')} in {path.parent}.")

    def _loader_port(self) -> Port:
        if self.port.native_usb:
            print(f"If nothing happens in ten seconds, {ENTER_LOADER}.")
        return self._await_port(loader=True) or self.port

    def _await_port(self, loader: bool) -> Port | None:
        """A native USB board is a different device in its loader, perhaps under another name."""
        deadline = time.monotonic() + REAPPEAR_S
        while self.port.native_usb and time.monotonic() < deadline:
            for port in usb_ports():
                ours = port.native_usb and port.name not in self._others
                if ours and port.in_rom_loader == loader:
                    time.sleep(1)  # The system sets its permissions just after it appears.
                    return port
            time.sleep(0.2)
        return None
