"""Installs an image beside the running one, and switches over by renaming the pointer."""

from dataclasses import dataclass

from inquest_tools.usb import mirror
from inquest_tools.usb.flash import SCRATCH, Flash

POINTER = "live"
SLOTS = ("slot_a", "slot_b")
MAIN = "main.py"

_OUR_MAIN = b"from inquest.app import App"
_SPARE_BLOCKS = 8  # For the pointer, main.py and littlefs's own copies.

Progress = mirror.Progress


@dataclass
class Outcome:
    switched: bool = False
    sent: int = 0
    reused: int = 0
    main_replaced: bool = False
    main_kept_as: str | None = None


def live_slot(flash: Flash) -> str | None:
    named = (flash.read(POINTER) or b"").decode(errors="replace").strip()
    return named if named in SLOTS else None


def live_profile(flash: Flash) -> bytes | None:
    slot = live_slot(flash)
    return flash.read(f"{slot}/board.json") if slot else None


def install(flash: Flash, image: dict[str, bytes], main: bytes, progress: Progress) -> Outcome:
    """Never writes in the live slot, so a cut leaves the old firmware or the new."""
    outcome = Outcome()
    flash.remove(flash.scan(SCRATCH))
    live = live_slot(flash)
    running = flash.scan(live) if live else {}
    if live is None or running != mirror.listing(live, image):
        idle = SLOTS[1] if live == SLOTS[0] else SLOTS[0]
        outcome.sent = mirror.fill(flash, idle, image, running, _SPARE_BLOCKS, progress)
        outcome.reused = len(image) - outcome.sent
        flash.replace(POINTER, idle.encode())
        live, outcome.switched = idle, True
    _place_main(flash, main, outcome)
    for slot in SLOTS:
        if slot != live:
            flash.remove(flash.scan(slot))
    return outcome


def _place_main(flash: Flash, main: bytes, outcome: Outcome) -> None:
    present = flash.read(MAIN)
    if present == main:
        return
    if present is not None and _OUR_MAIN not in present:
        name, number = "main_before_inquest.py", 1
        while flash.read(name) not in (None, present):
            number += 1
            name = f"main_before_inquest_{number}.py"
        flash.replace(name, present)
        outcome.main_kept_as = name
    outcome.main_replaced = flash.replace(MAIN, main)
