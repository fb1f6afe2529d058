"""How a game offers an option to the setup menu."""

from __future__ import annotations

from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    Offer = tuple[str, str, Sequence[tuple[Any, str]]]  # option, label, values with their words


def switch(option: str, label: str) -> Offer:
    return option, label, ((False, say("off")), (True, say("on")))


def seconds(option: str, label: str, times: Sequence[int]) -> Offer:
    words = [say("{seconds} s", seconds=time) if time else say("no clock") for time in times]
    return option, label, list(zip(times, words))
