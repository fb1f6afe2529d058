"""How a game offers an option to the setup menu."""

from __future__ import annotations

from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Protocol

    from inquest.match.rulebook import Json

    Offer = tuple[str, str, Sequence[tuple[Any, str]]]  # option, label, values with their words

    class GameSetup(Protocol):
        """A game's setup.py."""

        LEAD: str
        BLURB: str
        ABOUT: dict[str, str]

        def offers(self, options: Json, players: int) -> list[Offer]: ...
        def make_legal(self, options: Json, players: int) -> None: ...
        def advice(self, options: Json, players: int) -> str: ...
        def led_with(self, options: Json) -> str: ...


def switch(option: str, label: str) -> Offer:
    return option, label, ((False, say("off")), (True, say("on")))


def seconds(option: str, label: str, times: Sequence[int]) -> Offer:
    words = [say("{seconds} s", seconds=time) if time else say("no clock") for time in times]
    return option, label, list(zip(times, words))
