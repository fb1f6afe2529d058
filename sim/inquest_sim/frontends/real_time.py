"""A handheld played in real time, for the window and the browser: its contacts and its glass."""

from inquest_sim.panels.controller import FULL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest_sim.handheld import Handheld

# A key can go down and up within one frame, which the firmware would take for a bounce.
_QUICKEST_FINGER_MS = 55
# A full refresh, in equal parts. It is slow enough to stay under three flashes a second.
_NEGATIVE, _BLACK, _WHITE = range(3)
_FLASH = (_NEGATIVE, _NEGATIVE, _BLACK, _WHITE, _BLACK, _WHITE)


class ContactPacer:
    """Moves the contacts in the order asked, and no faster than a hand could."""

    def __init__(self, handheld: "Handheld") -> None:
        self._handheld = handheld
        self._free_ms = 0
        self.down: set[str] = set()

    @property
    def busy(self) -> bool:
        return bool(self.down) or self._handheld.now_ms < self._free_ms

    def push(self, button: str) -> None:
        if button not in self.down:
            self.down.add(button)
            self._handheld.push(button, self._take_turn())

    def release(self, button: str) -> None:
        if button in self.down:
            self.down.remove(button)
            self._handheld.release(button, self._take_turn())

    def let_go(self) -> None:
        for button in sorted(self.down):
            self.release(button)

    def _take_turn(self) -> int:
        now = self._handheld.now_ms
        at = max(now, self._free_ms)
        self._free_ms = at + _QUICKEST_FINGER_MS
        return at - now


class GlassWatcher:
    """Watches the glass, through the flashes of a full refresh too."""

    def __init__(self, handheld: "Handheld") -> None:
        self._handheld = handheld
        self._seen: tuple[int, int, bool, int | None] | None = None

    def change(self) -> "bytes | None":
        """The picture, as MONO_HLSB with 1 for white, if it may differ from the last one given."""
        handheld = self._handheld
        panel = handheld.panel
        refresh, stage = panel.refresh, None
        if refresh and refresh.kind == FULL:
            done = len(_FLASH) * (handheld.now_ms - refresh.began_ms)
            stage = _FLASH[done // (refresh.ends_ms - refresh.began_ms)]
        seen = (handheld.boots, sum(panel.refreshes.values()), refresh is None, stage)
        if seen == self._seen:
            return None
        self._seen = seen
        if stage is None:
            return panel.glass
        if stage == _NEGATIVE:
            return bytes([byte ^ 0xFF for byte in panel.planes[1]])
        return (b"\x00" if stage == _BLACK else b"\xff") * (panel.width * panel.height // 8)
