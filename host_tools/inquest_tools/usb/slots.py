"""Installs an image beside the running one, and switches over by renaming the pointer."""

from inquest_tools.usb import mirror
from inquest_tools.usb.flash import SCRATCH, Flash, Readable

POINTER = "live"
SLOTS = ("slot_a", "slot_b")

_SPARE_BLOCKS = 8  # For the pointer, main.py and littlefs's own copies.


def live_slot(flash: Readable) -> str | None:
    named = (flash.read(POINTER) or b"").decode(errors="replace").strip()
    return named if named in SLOTS else None


def live_profile(flash: Readable) -> bytes | None:
    slot = live_slot(flash)
    return flash.read(f"{slot}/board.json") if slot else None


class Update:
    """Its steps, in order. Unless it is `in_place`, a cut leaves the old firmware or the new."""

    def __init__(self, flash: Flash, image: dict[str, bytes]) -> None:
        self._flash, self._image = flash, image
        self._live = live_slot(flash)
        self._idle = SLOTS[1] if self._live == SLOTS[0] else SLOTS[0]
        self._running = flash.scan(self._live) if self._live else {}
        self.needed = not self._live or self._running != mirror.listing(self._live, image)
        self.sent = 0

    def in_place(self) -> None:
        """For a flash with no room for two slots. Until the update is whole, nothing boots."""
        self._idle, self._running = self._live or self._idle, {}

    def check_room(self, *without: str) -> None:
        """Changes nothing. Raises NoRoom if it would not fit even `without` these paths."""
        if self.needed:
            room = self._flash.room(SCRATCH, *self._old_slots(), *without)
            mirror.check_room(room, self._image, _SPARE_BLOCKS)

    def fill_idle_slot(self, progress: mirror.Progress) -> None:
        flash = self._flash
        flash.remove(flash.scan(SCRATCH))
        if self.needed:
            for slot in self._old_slots() - {self._idle}:
                flash.remove(flash.scan(slot))
            self.sent = mirror.fill(flash, self._idle, self._image, self._running, progress)

    def switch(self) -> None:
        if self.needed:
            self._flash.replace(POINTER, self._idle.encode())
            self._live = self._idle

    def remove_old_slot(self) -> None:
        for slot in SLOTS:
            if slot != self._live:
                self._flash.remove(self._flash.scan(slot))

    def _old_slots(self) -> set[str]:
        return set(SLOTS) - {self._live} | {self._idle}
