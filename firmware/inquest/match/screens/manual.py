"""A game's rules in a few pages."""

from __future__ import annotations

from inquest.ui.actions import BACK, action, choice, go_back, prompt
from inquest.ui.screen import Screen, text
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.ui.actions import Outcome, Prompt

_BY_TOUCH = "by touch|"  # On a phone, lines that begin so take the place of the page's others.


def manual(pages: list[list[str]]) -> Prompt:
    return prompt(_Reader(pages).screen)


class _Reader:
    def __init__(self, pages: list[list[str]]) -> None:
        self._pages, self._at = pages, 0

    def screen(self) -> Screen:
        title, *lines = self._pages[self._at]
        number, total = self._at + 1, len(self._pages)
        onward = [choice(say("Next"), self._turn, 1)] if number < total else []
        return Screen(
            "rules",
            say(title),
            [text(say(line)) for line in lines if not line.startswith(_BY_TOUCH)],
            onward + [choice(say("Close"), go_back)],
            by_touch=[text(say(line)) for line in lines if line.startswith(_BY_TOUCH)],
            bar=True,
            pauses=True,
            back=action(self._turn, -1),
            tag=say("{number} of {total}", number=number, total=total),
        )

    def _turn(self, step: int) -> Outcome:
        self._at += step
        return BACK if self._at < 0 else None
