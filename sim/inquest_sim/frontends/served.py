"""What an ESP32 does between reset and the REPL, done on unix MicroPython for `sim --serve`."""

import json
import os
import sys
import time

import vfs

from inquest_sim.frontends.served_signals import ASLEEP, AWAKE, RESET
from inquest_sim.hardware.chip import POWER_ON, Chip
from inquest_sim.micropython_runtime import install
from inquest_sim.physics.clock import RealClock
from inquest_sim.physics.faults import DeepSleep

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from inquest.device.protocols import Profile

_BLOCK = 4096
_IS_FOLDER = 0x4000
_MICROPYTHONS_MB = 2  # The rest of the flash is for files.
_SMALLEST_MB = 4
# For os.uname(), in the official builds' words
_CHIPS = {"esp32": "ESP32", "esp32s2": "ESP32-S2", "esp32s3": "ESP32-S3"}
_VARIANTS = {"SPIRAM": " with SPIRAM", "SPIRAM_OCT": " with Octal-SPIRAM"}
_UNIQUE_ID = b"\x02\x00\x00\x00\x00\x01"  # A locally administered address, which no chip has.


def boot() -> None:
    setup = json.loads(os.getenv("SERVED") or "")
    chip = Chip(setup["profile"], RealClock(), setup["seed"], setup["controller"])
    chip.boot(POWER_ON)
    install(chip)
    wires = _Wires(chip, setup["signals"])
    machine: Any = sys.modules["machine"]
    machine.reset, machine.deepsleep = wires.reset, wires.deepsleep
    machine.unique_id = lambda: _UNIQUE_ID
    _mount(setup["flash"], setup["profile"])
    wires.tell_state()

    for script in ("boot.py", "main.py") if setup["run_main"] else ("boot.py",):
        if script in os.listdir():
            with open(script) as file:
                code = compile(file.read(), script, "exec")
            exec(code, __import__("__main__").__dict__)


class _Wires:
    """Tells the server when the chip goes deaf, and when it must be started afresh."""

    def __init__(self, chip: Chip, descriptor: int) -> None:
        self._chip = chip
        self._pipe = open(descriptor, "wb")
        self._told = b""
        chip.on_state.append(self.tell_state)

    def tell_state(self, _state: str = "") -> None:
        signal = AWAKE if self._chip.hears_serial else ASLEEP
        if signal != self._told:
            self._pipe.write(signal)
            self._told = signal

    def reset(self) -> None:
        self._pipe.write(RESET)
        while True:
            time.sleep(1)

    def deepsleep(self, ms: "int | None" = None) -> None:
        try:
            self._chip.deepsleep(ms)
        except DeepSleep:
            self._chip.finish_waiting()
        self.reset()


class _Uname:
    sysname = nodename = "esp32"

    def __init__(self, profile: "Profile") -> None:
        self.release = "%d.%d.%d" % sys.implementation.version[:3]
        self.version = sys.version
        variant = _VARIANTS.get(profile["micropython"]["variant"], "")
        self.machine = "Inquest virtual board%s with %s" % (variant, _CHIPS[profile["chip"]])


def _mount(folder: str, profile: "Profile") -> None:
    """Makes the folder the root, and has `os` describe it as the board's littlefs."""
    vfs.umount("/")
    vfs.mount(vfs.VfsPosix(folder), "/")
    os.chdir("/")
    sys.path[:] = ["", ".frozen", "/lib"]

    def statvfs(_path: str) -> "tuple[int, ...]":
        blocks = ((profile["flash_mb"] or _SMALLEST_MB) - _MICROPYTHONS_MB) * 1024 * 1024 // _BLOCK
        free = max(0, blocks - _blocks_in("/"))
        return (_BLOCK, _BLOCK, blocks, free, free, 0, 0, 0, 0, 255)

    board_os: Any = sys.modules["os"]
    board_os.uname = lambda: _Uname(profile)
    board_os.ilistdir, board_os.statvfs = _entries, statvfs


def _entries(folder: str = ".") -> "Iterator[tuple[str, int, int, int]]":
    for name in sorted(os.listdir(folder)):
        found = os.stat((folder or ".").rstrip("/") + "/" + name)
        is_folder = found[0] & _IS_FOLDER
        yield name, found[0] & 0xF000, 0, 0 if is_folder else found[6]


def _blocks_in(folder: str) -> int:
    return 2 + sum(
        _blocks_in(folder + name + "/") if kind == _IS_FOLDER else -(-size // _BLOCK)
        for name, kind, _, size in _entries(folder)
        if folder + name not in [mounted_at for _, mounted_at in vfs.mount()]
    )
