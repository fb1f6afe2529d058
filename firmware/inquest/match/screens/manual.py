"""A game's rules in a few pages, read from flash one at a time.

In a game's manual.txt a blank line ends a page, and a page's first line is its title. Each line is
one message.
"""

from __future__ import annotations

from inquest.ui.actions import BACK, action, choice, go_back, prompt
from inquest.ui.screen import Screen, text
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.ui.actions import Outcome, Prompt


def manual(slot: str, game: str) -> Prompt:
    return prompt(_page, f"{slot}/inquest/games/{game.replace('-', '_')}/manual.txt", [0])


def _page(path: str, at: list[int]) -> Screen:
    lines = []
    pages = 1
    with open(path) as file:
        for line in file:
            if not line.strip():
                pages += 1
            elif pages == at[0] + 1:
                lines.append(say(line.strip()))
    onward = [choice(say("Next"), _turn, at, 1)] if at[0] + 1 < pages else []
    return Screen(
        "rules",
        lines[0],
        [text(line) for line in lines[1:]],
        onward + [choice(say("Close"), go_back)],
        bar=True,
        pauses=True,
        back=action(_turn, at, -1),
        tag=say("{number} of {total}", number=at[0] + 1, total=pages),
    )


def _turn(at: list[int], step: int) -> Outcome:
    at[0] += step
    return BACK if at[0] < 0 else None
