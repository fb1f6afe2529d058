"""Checks of the hardware that need no eyes, for the self-test and for `inquest doctor`.

Each gives a finding: what was checked, what was seen, and whether that is a fault.
"""

import gc
import os

import esp32
import machine
from micropython import const

from inquest.device import optional
from inquest.device.board import Board
from inquest.device.buttons import NAMES
from inquest.device.panel import PanelError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from inquest.device.protocols import ButtonWiring, Profile

    Finding = tuple[str, str, bool]

_SCRATCH = "check.tmp"
_QUICKEST_REFRESH_MS = const(150)  # No ink moves so fast: BUSY cannot have risen.
_NAP_MS = const(200)


def from_cold(profile: "Profile") -> "Iterator[Finding]":
    """With no app running, and the host listening."""
    try:
        board = Board(profile)
        frame = bytearray(b"\xff" * (board.width // 8 * board.height))
        # A native USB port would not outlive the nap.
        yield from examine(board, frame, not profile["native_usb"])
        yield _buttons_at_rest(profile["buttons"])
    except PanelError as error:
        yield "Panel", str(error), True


def examine(board: Board, frame: bytearray, may_sleep: bool) -> "Iterator[Finding]":
    """Takes a few seconds, and leaves `frame` on the glass."""
    yield "Panel", f"{board.panel.controller.upper()}, {board.width}x{board.height}", False
    yield _refresh(board, frame, True)
    yield _refresh(board, frame, False)
    yield _flash()
    gc.collect()
    yield "Heap", f"{gc.mem_free() // 1024} KB free", False
    if may_sleep and not board.radio.on:
        yield _nap(board)
    charge = board.battery()
    if charge is not None:
        yield "Battery", f"{charge}%", False
    for part in sorted(optional.failed):
        yield part, optional.failed[part], True


def _refresh(board: Board, frame: bytearray, full: bool) -> "Finding":
    panel = board.panel
    panel.finish()
    began = board.now()
    if full:
        panel.full(frame)
    else:
        panel.remember(frame)
        panel.partial(frame)
    sent = board.now()
    panel.finish()
    ended = board.now()
    name = "Full refresh" if full else "Partial refresh"
    if ended - sent < _QUICKEST_REFRESH_MS:
        return name, "over at once: check the BUSY wire", True
    return name, f"{ended - began} ms", False


def _flash() -> "Finding":
    pattern = bytes(range(256)) * 4
    try:
        with open(_SCRATCH, "wb") as file:
            file.write(pattern)
        with open(_SCRATCH, "rb") as file:
            sound = file.read() == pattern
        os.remove(_SCRATCH)
    except OSError as error:
        return "Flash", f"cannot be written (error {error.errno})", True
    if not sound:
        return "Flash", "reads back wrong", True
    figures = os.statvfs("/")
    return "Flash", f"{figures[1] * figures[4] // 1024} KB free", False


def _nap(board: Board) -> "Finding":
    esp32.wake_on_gpio((), esp32.WAKEUP_ALL_LOW)
    began = board.now()
    machine.lightsleep(_NAP_MS)
    slept = board.now() - began
    wrong = not _NAP_MS // 2 <= slept <= _NAP_MS * 5
    return "Light sleep", f"{slept} ms for {_NAP_MS}", wrong


def _buttons_at_rest(wiring: "ButtonWiring") -> "Finding":
    down = [name for name in NAMES if not machine.Pin(wiring[name]).value()]
    return "Buttons", "stuck down: " + ", ".join(down) if down else "all at rest", bool(down)
