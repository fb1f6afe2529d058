"""Keeps a handheld's virtual clock up with the page's, and spares the page the wait for the ink."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest.app import App
    from inquest_sim.handheld import Handheld

FRAME_MS = 30
_LONGEST_NAP_MS = 1000


class Pace:
    def __init__(self, handheld: "Handheld", ink_delay: bool) -> None:
        self._handheld, self.ink_delay = handheld, ink_delay
        self._due_ms = 0  # where the virtual clock should be; the firmware may overrun it a little

    def advance(self, ms: int) -> None:
        handheld = self._handheld
        self._due_ms += ms
        while handheld.now_ms < self._due_ms:
            left = self._due_ms - handheld.now_ms
            handheld.run_for(left if self.ink_delay or handheld.asleep else min(left, 100))
            if not self.ink_delay:
                self._hurry()

    def nap_ms(self) -> int:
        """How long the page may leave the handheld alone."""
        handheld = self._handheld
        if handheld.panel.refresh:
            return FRAME_MS
        return max(FRAME_MS, min(_LONGEST_NAP_MS, (handheld.chip.wake_at or 0) - self._due_ms))

    def call(self, act: "Callable[[App], object]") -> object:
        """Does something to the app, unless it is in deep sleep."""
        self.wake()  # Or the firmware's first look at the clock would see its light sleep out.
        app = self._handheld.app
        return app and self._handheld.runtime.call(lambda: act(app))

    def at_once(self, act: "Callable[[App], object]") -> object:
        """The same, with its outcome on the glass before this returns."""
        self.finish_drawing()
        result = self.call(act)
        self.finish_drawing()
        return result

    def finish_drawing(self) -> None:
        handheld = self._handheld
        while handheld.app:
            self._hurry()
            self.wake()
            handheld.run_for(1)
            app = handheld.app
            if app and app.display.settled and not app.due:
                return

    def wake(self) -> None:
        """Cuts a light sleep short, for something that the firmware could not have foreseen."""
        if self._handheld.app:
            self._handheld.chip.wake_at = self._handheld.now_ms

    def awake(self) -> "Handheld":
        """Ends a deep sleep, in which there is no firmware to ask."""
        if self._handheld.asleep:
            self._handheld.press("ok")
        return self._handheld

    def _hurry(self) -> None:
        """Ends the refresh and leaves the clock alone, so that an hourglass loses no time by it."""
        if self._handheld.panel.refresh:
            self._handheld.panel.hurry()
            self.wake()
