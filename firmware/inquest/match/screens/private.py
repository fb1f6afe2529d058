"""Makes every private screen: none is even built until its owner has opened its cover.

The display wipes the panel whenever a private screen gives way to anything else.
"""

from __future__ import annotations

from inquest.ui.actions import choice, prompt
from inquest.ui.screen import Screen, big, note
from inquest.words import say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Concatenate, ParamSpec, TypeVar

    from inquest.match.handover import Handover
    from inquest.match.play import Play
    from inquest.ui.actions import Choice

    P = ParamSpec("P")
    ItsPlay = TypeVar("ItsPlay")
    Secrets = TypeVar("Secrets")

ROLE_TIMEOUT_MS = 30_000
CHOICE_TIMEOUT_MS = 120_000


def private_screen(
    whose: Callable[..., tuple[str, str]],
) -> Callable[
    [Callable[Concatenate[ItsPlay, Secrets, P], Screen]], Callable[Concatenate[ItsPlay, P], Screen]
]:
    """Hands a screen's function its owner's view, as a second argument that callers leave out.

    `whose` takes the callers' arguments, and gives the owner and the secret's name. With no owner
    the screen is public, and its view holds only what anyone may know.
    """

    def under_cover(make: Any) -> Any:
        def screen(play: Play, *arguments: object) -> Screen:
            owner, secret = whose(play, *arguments)
            secrets = play.handover.secrets(owner, secret)
            if secrets is None:
                return cover(play.handover, owner, secret)
            made: Screen = make(play, secrets, *arguments)
            return _private(made, owner, secret) if owner else made

        return screen

    return under_cover


def guarded(screen: Screen, handover: Handover) -> Screen:
    """The screen itself, or the cover that must come first. Any other closes an open secret."""
    owner = screen.private_to
    if handover.open and (owner, screen.secret) != handover.open:
        handover.close()
    return cover(handover, owner, screen.secret) if owner and not handover.open else screen


def cover(handover: Handover, owner: str, secret: str) -> Screen:
    choices = [choice(say("Hold to open"), handover.lift, owner, secret)]
    if handover.seat:
        rows = [big(say("For your eyes only")), note(say("Hold it open when only you can see."))]
        return Screen("cover", owner, rows, choices, cover=True, secret=secret)
    title = say("Secret: not opened yet")
    if times := handover.times_shown(owner, secret):
        title = say_count("Secret: opened once", "Secret: opened {count} times", times)
    rows = [big(say("Pass to {name}", name=owner)), note(say("Hold OK when only you can see."))]
    return Screen("cover", title, rows, choices, cover=True, pauses=True, secret=secret)


def _private(screen: Screen, owner: str, secret: str) -> Screen:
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
