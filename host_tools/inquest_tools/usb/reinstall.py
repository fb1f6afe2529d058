"""Erases a board and installs MicroPython, once its owner agrees and its data is safe."""

import contextlib
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from inquest_tools.boards import Profile
from inquest_tools.boards.builds import RELEASE, build_name
from inquest_tools.errors import BoardError, UserError
from inquest_tools.image import official
from inquest_tools.text.terminal import counted, printable
from inquest_tools.usb import backup
from inquest_tools.usb.flash import Flash
from inquest_tools.usb.identity import Identity, check_chip
from inquest_tools.usb.kept_profile import profile_for
from inquest_tools.usb.loader import Loader, rom_loader
from inquest_tools.usb.ports import ENTER_LOADER, Port, usb_ports
from inquest_tools.usb.repl import Repl

# The first boot formats the flash, and a Ctrl-C must not land in the middle of that.
FIRST_BOOT_S = 4.0
REAPPEAR_S = 60.0

_PSRAM_UNKNOWN = (
    "Inquest needs PSRAM, and whether this board has any will show only after the install: "
    "a CrowPanel, a MagTag and a WROVER have, and a WROOM has not."
)


class Reinstall:
    def __init__(self, port: Port, image_file: Path | None, agreed: bool) -> None:
        self.port, self._image_file, self._agreed = port, image_file, agreed
        self._others = {other.name for other in usb_ports()} - {port.name}
        self.serial = ""

    def over_python(self, repl: Repl, identity: Identity, profile: Profile) -> None:
        """For a board that answers, and so can hand its data over itself."""
        image = self._prepare(profile, str(identity.unfit(profile)), identity.found_psram)
        self.serial = identity.serial
        data = backup.gather(Flash(repl), profile) if identity.python == "micropython" else {}
        repl.leave("bootloader" if self.port.native_usb else "reset")
        with rom_loader(self._loader_port()) as loader:
            _check(loader, profile)
            self._write(loader, profile, image, data)

    def over_silence(self, named: Profile | None) -> Profile:
        """For a board with no Python that answers: blank, another firmware, or broken."""
        with rom_loader(self.port) as loader:
            self.serial, files = loader.serial, loader.files()
            profile = named or profile_for(files, self.serial)
            _check(loader, profile)
            reason = f"This {loader.chip} has no MicroPython that answers."
            image = self._prepare(profile, reason, loader.psram_inside() is not None)
            self._write(loader, profile, image, backup.gather(files, profile) if files else {})
        return profile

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

    def _prepare(self, profile: Profile, reason: str, has_psram: bool) -> bytes:
        """Everything that can be refused comes before anything that cannot be undone."""
        image = official.read(self._image_file, profile) if self._image_file else None
        self._ask(profile, reason, has_psram)
        if image is None:
            print(f"Downloading MicroPython {RELEASE} for {build_name(profile)}.")
        return image or official.download(profile)

    def _ask(self, profile: Profile, reason: str, has_psram: bool) -> None:
        offer = (
            f"erase the whole board and install MicroPython {RELEASE} for a "
            f"{printable(profile['name'])} (any Inquest data is backed up and put back)"
        )
        reason = reason if has_psram else f"{reason} {_PSRAM_UNKNOWN}"
        if self._agreed:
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

    def _write(
        self, loader: Loader, profile: Profile, image: bytes, data: dict[str, bytes]
    ) -> None:
        if data:
            path = backup.keep(self.serial, data)
            saved = sum(name.startswith(backup.DATA) for name in data)
            print(f"Backed up {counted(saved, 'file')} in {path.parent}.")
        loader.erase_and_write(profile["micropython"]["offset"], image)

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


def _check(loader: Loader, profile: Profile) -> None:
    check_chip(loader.chip, profile["name"], profile["chip"])
    needed = loader.psram_inside()
    octal = profile["micropython"]["variant"] == "SPIRAM_OCT"
    if needed is not None and (needed == "SPIRAM_OCT") != octal:
        raise UserError(
            f"{build_name(profile)} would not find this chip's kind of PSRAM. Nothing was changed. "
            f'Name a profile that has micropython.variant = "{needed}" with --board.'
        )
