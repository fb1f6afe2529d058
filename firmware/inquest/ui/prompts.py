"""The prompts that lie over the resting screen, each with its own cursor.

They live in RAM alone: a power cut closes them and leaves the resting screen, which follows from
the save.
"""

from __future__ import annotations

from inquest.ui.screen import BACK, DONE, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.ui.screen import Call


class Place:
    """How to make a screen, and where the reader is on it."""

    def __init__(self, call: Call = ()) -> None:
        self.call = call
        self.key = ""  # names the screen that the cursor and the sheet belong to
        self.cursor = 0
        self.sheet = 0

    def screen(self) -> Screen:
        made: Screen = self.call[0](*self.call[1:])
        return made


class Prompts:
    def __init__(self, resting: Call) -> None:
        self._places = [Place(resting)]

    @property
    def top(self) -> Place:
        return self._places[-1]

    @property
    def rest(self) -> Place:
        return self._places[0]

    @property
    def depth(self) -> int:
        return len(self._places) - 1

    def is_open(self, name: str) -> bool:
        return any(place.key.startswith(name + " ") for place in self._places)

    def open(self, call: Call) -> None:
        self._places.append(Place(call))

    def close(self) -> None:
        if self.depth:
            self._places.pop()

    def follow(self, call: Call) -> None:
        """Makes a choice's call and goes where it leads."""
        result = call[0](*call[1:])
        if isinstance(result, Screen):
            self.open(call)
        elif isinstance(result, tuple):
            if result[0] == DONE:
                self._close_all()
                result = result[1:]
            self.open(result)
        elif result == BACK:
            self.close()
        elif result == DONE:
            self._close_all()

    def _close_all(self) -> None:
        self._places = [Place(self._places[0].call)]
