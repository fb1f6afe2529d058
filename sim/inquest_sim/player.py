"""Plays through the headless protocol, choosing by label as people do."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Json = dict[str, Any]


class Lost(Exception):
    """The screen does not offer what the player came for."""


class Player:
    """The last reply's keys are attributes: `player.screen`, `player.choices`, and so on."""

    def __init__(self, ask: "Callable[[Json], Json]", first: "Json") -> None:
        self.ask, self.reply = ask, first
        self.watchers: list[Callable[[Any], None]] = []  # called after each request
        self.request: Json = {}

    def __getattr__(self, key: str) -> "Any":
        if key != "reply" and key in self.reply:
            return self.reply[key]
        raise AttributeError(key)

    def send(self, request: "Json") -> None:
        reply = self.ask(request)
        if "error" in reply:
            raise Lost(reply["error"])
        self.request, self.reply = request, reply
        for watcher in self.watchers:
            watcher(self)

    def press(self, button: str) -> None:
        self.send({"press": button})

    def hold(self, button: str) -> None:
        self.send({"hold": button})

    def wait(self, ms: int) -> None:
        self.send({"wait": ms})

    def cut_power(self) -> None:
        self.send({"cut": True})

    def choose(self, *labels: str) -> None:
        """Each label in turn: a whole one, or the start of just one."""
        for label in labels:
            starts = [each for each in self.choices if each.startswith(label)]
            if label not in starts and len(starts) != 1:
                raise Lost(f"{label} is not one of {self.choices} on {self.screen}")
            self.choose_row(self.choices.index(label if label in starts else starts[0]))

    def choose_row(self, row: int) -> None:
        count = len(self.choices)
        ahead = (row - self.selected) % count
        for _ in range(min(ahead, count - ahead)):
            self.press("down" if ahead <= count - ahead else "up")
        self.press("ok")

    def menu(self, *labels: str) -> None:
        self.hold("back")
        self.choose(*labels)

    def onward(self) -> None:
        """What an impatient table does: open the cover, wait out a pause, or take the default."""
        if self.screen == "cover":
            self.hold("ok")
        elif self.screen == "last-end":
            self.choose("End it")
        elif self.choices:
            self.press("ok")
        else:
            self.wait(1000 if self.screen == "count" else 5000)

    def play_until(self, *screens: str) -> None:
        """Goes onward until one of these screens, or phases, is reached."""
        for _ in range(1000):
            if self.screen in screens or self.phase in screens:
                return
            self.onward()
        raise Lost(f"never reached {screens}; stuck at {self.screen}")
