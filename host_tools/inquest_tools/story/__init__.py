"""Tells a game record as a story, in plain text."""

from collections.abc import Callable, Iterator
from typing import Any

from inquest.games import GAMES
from inquest_tools.records import Json, new_game, play
from inquest_tools.story import deception, singing_bone
from inquest_tools.terminal import printable

_TITLES = {name: title for name, title, _ in GAMES}
_TELLERS: dict[str, Callable[[Any, Iterator[Json]], Iterator[str]]] = {
    "singing-bone": singing_bone.tell,
    "deception": deception.tell,
}


def tell(record: Json) -> str:
    """The whole story; an illegal move raises UserError, so that none is told by halves."""
    game = new_game(record)
    title = _TITLES[record["game"]]
    lines = [title, "=" * len(title), *_TELLERS[record["game"]](game, play(game, record))]
    return "\n".join(map(printable, lines))
