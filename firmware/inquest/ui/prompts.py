"""The prompts that lie over the resting screen, each with its own cursor.

They live in RAM alone: a power cut closes them and leaves the resting screen, which follows from
the save.
"""

from __future__ import annotations

from inquest.ui.actions import BACK, DONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest.ui.actions import Action, Prompt
    from inquest.ui.screen import Screen


class Place:
    """How to make a screen, and where the reader is on it."""

    left_at = 0  # where the cursor was before it went to the sheet of clues

    def __init__(self, call: Prompt | tuple[()] = ()) -> None:
        self.call: tuple[Any, ...] = call
        self.key = ""  # names the screen that the cursor and the sheet belong to
        self.cursor = 0
        self.sheet = 0

    def screen(self) -> Screen:
        made: Screen = self.call[0](*self.call[1:])
        return made


class Prompts:
    def __init__(self, resting: Prompt | tuple[()]) -> None:
        self._resting = resting
        self.close_all()

    @property
    def top(self) -> Place:
        return self.places[-1]

    @property
    def rest(self) -> Place:
        return self.places[0]

    @property
    def depth(self) -> int:
        return len(self.places) - 1

    def is_open(self, name: str) -> bool:
        return any(place.key.startswith(name + " ") for place in self.places)

    def open(self, call: Prompt) -> None:
        self.places.append(Place(call))

    def close(self) -> None:
        if self.depth:
            self.places.pop()

    def return_to(self, call: Prompt) -> None:
        """Opens a prompt afresh, in place of itself and all above it if it is open already."""
        while any(place.call[0] == call[0] for place in self.places[1:]):
            self.close()
        self.open(call)

    def follow(self, call: Action) -> None:
        """Carries out an action, and goes where it leads."""
        outcome = call[0](*call[1:])
        if outcome == BACK:
            self.close()
        elif outcome == DONE:
            self.close_all()
        elif outcome and outcome[0] == DONE:
            self.close_all()
            self.open(outcome[1:])
        elif outcome and outcome[0] == BACK:
            self.return_to(outcome[1:])
        elif outcome:
            self.open(outcome)

    def close_all(self) -> None:
        self.places = [Place(self._resting)]
