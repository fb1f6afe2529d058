"""How a game offers an option to the setup menu."""

from __future__ import annotations

from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, Protocol

    from inquest.match.rulebook import Json

    class GameSetup(Protocol):
        """A game's setup.py."""

        LEAD: str
        EMBLEM: int
        BLURB: str

        def offers(self, options: Json, players: int) -> list[Offer]: ...
        def make_legal(self, options: Json, players: int) -> None: ...
        def suggested(self, options: Json, all_on_phones: bool) -> Json: ...
        def advice(self, options: Json, players: int) -> str: ...
        def led_with(self, options: Json) -> Any: ...  # the lead's Decks, or None for a person


class Value:
    """One answer to an offer. It may set several options at once."""

    def __init__(self, sets: Json, words: str, detail: str = "", brief: str = "") -> None:
        self.sets, self.words = sets, words
        self.detail = detail  # a line on what it means: for all of an offer's values, or none
        self.brief = brief or words  # for the row in setup

    def holds_in(self, options: Json) -> bool:
        return all(options[key] == self.sets[key] for key in self.sets)


class Offer:
    def __init__(self, label: str, values: Sequence[Value], about: str = "") -> None:
        self.label, self.values, self.about = label, values, about

    def index_in(self, options: Json) -> int:
        """Which value these options have."""
        for index, value in enumerate(self.values):
            if value.holds_in(options):
                return index
        return 0

    def stated(self, options: Json) -> str:
        value = self.values[self.index_in(options)]
        return say("{option}: {value}", option=self.label, value=value.brief)


def one_of(option: str, label: str, values: Sequence[tuple[object, str]], about: str = "") -> Offer:
    return Offer(label, [Value({option: value}, words) for value, words in values], about)


def switch(option: str, label: str, about: str = "") -> Offer:
    return one_of(option, label, ((False, say("off")), (True, say("on"))), about)


def seconds(option: str, label: str, times: Sequence[int], about: str = "") -> Offer:
    words = [say("{seconds} s", seconds=time) if time else say("no clock") for time in times]
    return one_of(option, label, list(zip(times, words)), about)
