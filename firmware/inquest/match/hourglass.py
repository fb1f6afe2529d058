"""An hourglass: a deadline on the clock while it runs, and the time left while it does not."""

from __future__ import annotations

STEP_MS = 10_000  # between redraws
LAST_MS = 5000  # Its last seconds are counted one by one.


class Hourglass:
    def __init__(self, total_s: int, left_ms: int | None = None) -> None:
        """With `left_ms`, it comes back from a save, and waits to be resumed."""
        self.total_s = total_s
        self.left_ms = total_s * 1000 if left_ms is None else left_ms
        self.paused = bool(left_ms)
        self._deadline: int | None = None

    @property
    def live(self) -> bool:
        return bool(self.left_ms) and not self.paused

    @property
    def reading(self) -> tuple[int, int, bool]:
        """Seconds left as the screen shows them, seconds in all, and whether it is paused."""
        step = 1000 if self.paused or self.left_ms <= LAST_MS else STEP_MS
        shown = (self.left_ms + step - 1) // step * step // 1000
        return min(shown, self.total_s), self.total_s, self.paused

    def run(self, now: int, held: bool) -> int | None:
        """Brings it up to `now`. Returns the wait until its reading changes, if it is running."""
        if self._deadline is not None:
            self.left_ms = max(0, self._deadline - now)
        if held or not self.live:
            self._deadline = None
            return None
        self._deadline = now + self.left_ms
        if self.left_ms <= LAST_MS:
            return (self.left_ms - 1) % 1000 + 1
        return min((self.left_ms - 1) % STEP_MS + 1, self.left_ms - LAST_MS)
