"""Every text that a player reads passes through here: one whole sentence, with named blanks.

Where one English text has two meanings, a context tells them apart: "evidence|Clue".
"""

from __future__ import annotations

from inquest.memo import remembered

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Catalogue(Protocol):
        def find(self, message: str, count: int) -> str: ...


ENGLISH = "en"

language = ENGLISH
catalogues: list[Catalogue] = []  # The first that has a message says it. Plain English has none.


def speak_plain_english() -> None:
    global language
    language, catalogues[:] = ENGLISH, []


def say(message: str, **blanks: object) -> str:
    text = _looked_up(message, 1) or _english(message)
    return _filled(text, *blanks.items()) if blanks else text


def say_count(one: str, many: str, count: int, **blanks: object) -> str:
    """The message that suits `count`, which fills the blank of that name."""
    text = _looked_up(one, count) or _english(one if count == 1 else many)
    return text.format(count=count, **blanks)


def phrase(message: str) -> str:
    """Marks a message in a constant, which is passed to `say` when a screen needs it."""
    return message


def with_english(title: str) -> str:
    """A game's name in this language, and beside it the title that it is published under."""
    name = say(title)
    if name == title:
        return name
    return say("a game's name, and its English title|{game} ({title})", game=name, title=title)


def joined(names: list[str]) -> str:
    return say("between the items of a list|, ").join(names)


def listed(names: list[str]) -> str:
    if len(names) == 1:
        return names[0]
    return say("{others} and {last}", others=joined(names[:-1]), last=names[-1])


def _looked_up(message: str, count: int) -> str:
    for catalogue in catalogues:
        if text := catalogue.find(message, count):
            return text
    return ""


@remembered
def _filled(text: str, *blanks: tuple[str, object]) -> str:
    return text.format(**dict(blanks))


def _english(message: str) -> str:
    return message[message.find("|") + 1 :] if "|" in message else message
