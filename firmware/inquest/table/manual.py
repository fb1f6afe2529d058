"""A game's rules in a few pages, read from flash one at a time.

In a game's manual.txt a blank line ends a page, and a page's first line is its title.
"""

from __future__ import annotations

from inquest.ui.screen import BACK, Screen, go_back, text


def manual(slot: str, game: str) -> tuple[object, str, list[int]]:
    return _page, f"{slot}/inquest/games/{game.replace('-', '_')}/manual.txt", [0]


def _page(path: str, at: list[int]) -> Screen:
    lines = []
    pages = 1
    with open(path) as file:
        for line in file:
            if not line.strip():
                pages += 1
            elif pages == at[0] + 1:
                lines.append(line.strip())
    onward = [("Next", _turn, at, 1)] if at[0] + 1 < pages else []
    return Screen(
        "rules",
        lines[0],
        [text(line) for line in lines[1:]],
        onward + [("Close", go_back)],
        bar=True,
        pauses=True,
        back=(_turn, at, -1),
        tag=f"{at[0] + 1} of {pages}",
    )


def _turn(at: list[int], step: int) -> int | None:
    at[0] += step
    return BACK if at[0] < 0 else None
