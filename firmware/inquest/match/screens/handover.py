"""Makes every private screen: none is even built until its owner has held OK on its cover.

The display wipes the glass whenever a private screen gives way to anything else.
"""

from __future__ import annotations

from inquest.match import looks
from inquest.ui.actions import choice, prompt
from inquest.ui.screen import Screen, big, note
from inquest.words import say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

    from inquest.protocols import Cause, Save
    from inquest.ui.actions import Choice

    P = ParamSpec("P")
    Play = TypeVar("Play")
    Secrets = TypeVar("Secrets")

    class Keeper(Protocol):
        def commit(self) -> object: ...


ROLE_TIMEOUT_MS = ROLE_PATIENCE_MS = 30_000
CHOICE_TIMEOUT_MS = CHOICE_PATIENCE_MS = 120_000


def private_screen(
    whose: Callable[..., tuple[str, str]],
) -> Callable[
    [Callable[Concatenate[Play, Secrets, P], Screen]], Callable[Concatenate[Play, P], Screen]
]:
    """Hands a screen's function its owner's view, as a second argument that callers leave out.

    `whose` takes the callers' arguments, and gives the owner and the secret's name. With no owner
    the screen is public, and its view holds only what anyone may know.
    """

    def guarded(make: Any) -> Any:
        def screen(play: Any, *arguments: Any) -> Screen:
            owner, secret = whose(play, *arguments)
            if owner and (owner, secret) != play.handover.open:
                cover: Screen = play.handover.cover(owner, secret)
                return cover
            made: Screen = make(play, play.secrets_of(owner), *arguments)
            return private(made, owner, secret) if owner else made

        return screen

    return guarded


def private(screen: Screen, owner: str, secret: str) -> Screen:
    """Makes a screen one player's. A list's cursor starts at random, so its clicks tell nothing."""
    screen.private_to, screen.secret, screen.pauses = owner, secret, True
    choices = screen.choices
    screen.timeout_ms = CHOICE_TIMEOUT_MS if choices[1:] else ROLE_TIMEOUT_MS
    if choices[1:] and not screen.confirms:
        screen.scatter = sum([_leads_to(each) == _leads_to(choices[0]) for each in choices])
    return screen


def _leads_to(chosen: Choice) -> object:
    """The items of a list share this, and a way out of the list does not."""
    return chosen[2] if chosen[1] is prompt else chosen[1]


class Handover:
    """Knows which secret is open, and keeps the save's account of looks."""

    def __init__(self, match: Keeper, save: Save | None = None) -> None:
        self._match, self._save = match, save or match._save  # type: ignore[attr-defined]  # noqa: SLF001
        self.open: tuple[str, str] | None = None  # its owner, and the secret
        if save:
            looks.cut_short(save["round"], "cut")

    def times_opened(self, owner: str, secret: str) -> int:
        return looks.times_opened(self._save["round"], owner, secret)

    def listed(self) -> list[tuple[str, int]]:
        return [(owner, times) for owner, _, _, times in self._save["round"]["listed"]]

    def begin(self, owner: str, secret: str) -> None:
        """The caller saves before anything is drawn, so that a power cut hides no look."""
        looks.begin(self._save["round"], owner, secret)
        self.open = owner, secret

    def close(self, cause: Cause = "closed") -> None:
        self.open = None
        if looks.cut_short(self._save["round"], cause):
            self._match.commit()

    def guard(self, screen: Screen) -> Screen:
        """The screen itself, or the cover that must come first. Any other closes an open secret."""
        owner = screen.private_to
        if (owner, screen.secret) != self.open:
            self.close()
        return self.cover(owner, screen.secret) if owner and not self.open else screen

    def cover(self, owner: str, secret: str) -> Screen:
        times = looks.times_shown(self._save["round"], owner, secret)
        title = say("Secret: not opened yet")
        if times:
            title = say_count("Secret: opened once", "Secret: opened {count} times", times)
        rows = [big(say("Pass to {name}", name=owner)), note(say("Hold OK when only you can see."))]
        choices = [choice(say("Hold to open"), self.open_cover, owner, secret)]
        return Screen("cover", title, rows, choices, cover=True, pauses=True, secret=secret)

    def open_cover(self, owner: str, secret: str) -> None:
        self.begin(owner, secret)
        self._match.commit()
