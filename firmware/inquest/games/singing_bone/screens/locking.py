"""Before the count of three, those with a phone lock whom they will point at."""

from __future__ import annotations

from inquest.match.screens.evidence import beside_hands
from inquest.match.screens.labels import apart_from
from inquest.match.screens.private import private_screen
from inquest.ui import icons
from inquest.ui.actions import NOTHING, action, choice, go_back, opens
from inquest.ui.screen import Screen, art, big, pair, spare, strong, text
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone.play import Play
    from inquest.games.singing_bone.views import Secrets, View


def waiting_for(view: View) -> list[str]:
    on_phones = [name for name in view["unsealed"] if name in view["phones"]]
    return [name for name in on_phones if name not in view["locked"]]


def on_the_handheld(play: Play, view: View) -> Screen:
    rows = [art(icons.POINT), big(say("Choose on your phones"))]
    if waiting := waiting_for(view):
        rows.append(pair(say("Waiting for"), waiting))
    rows.append(spare(text(say("Anyone who has not chosen points on three."))))
    choices = [choice(say("Count of three"), play.go_to, "count")]
    screen = Screen("locking", say("Time to accuse"), rows, choices, bar=True, back=NOTHING)
    if not view["locked"]:
        screen.back, screen.back_hint = action(play.step_back), say("Not yet")
    return screen


_for_the_pointer = private_screen(lambda play, *_: (play.seat, "pointing"))


@_for_the_pointer
def whom(play: Play, _: Secrets) -> Screen:
    names = [name for name in play.view["suspects"] if name != play.seat]
    choices = [opens(name, _confirm, play, name) for name in names]
    choices.append(opens(apart_from(names, say("Nobody")), _confirm, play, None))
    return beside_hands(play, Screen("lock-whom", say("Whom do you accuse?"), (), choices), names)


@_for_the_pointer
def _confirm(play: Play, _: Secrets, accused: str | None) -> Screen:
    words = say("You accuse {name}.", name=accused) if accused else say("You accuse nobody.")
    rows = [strong(words), text(say("It cannot be changed. Everyone sees it after the count."))]
    choices = [choice(say("Lock it"), play.lock, accused), choice(say("Change it"), go_back)]
    return Screen("lock-confirm", say("Is this right?"), rows, choices, confirms=True)
