"""The seats on the handheld: letting a phone in, and seeing who has one."""

from __future__ import annotations

from inquest.store import phones, roster
from inquest.ui.actions import BACK, action, choice, go_back, opens
from inquest.ui.screen import Screen, big, note, question, spare, text
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.seats.door import Door, Knock
    from inquest.ui.actions import Outcome


def join_request(door: Door) -> Screen:
    """The cursor begins on the safe answer, since a yes shows that phone the player's role."""
    request = door.waiting[0]
    rows = [big(request[0]), text(say("{name}, is that your phone?", name=request[0]))]
    rows.append(spare(note(say("It will see your role. Say no if it is not yours."))))
    choices = [
        choice(say("Turn it away"), _answer, door, request, False),
        choice(say("Accept"), _answer, door, request, True),
    ]
    back, title = action(_answer, door, request, False), say("A phone wants to join")
    return Screen("join-request", title, rows, choices, bar=True, pauses=True, back=back)


def _answer(door: Door, request: Knock, accepted: bool) -> Outcome:
    door.answer(request, accepted)
    return BACK


def who_has_a_phone() -> Screen:
    seated = phones.players()
    players = [player for player in roster.load().everyone if player.id in seated]
    choices = [opens(player.name, _free, player.name, player.id) for player in players]
    words = say("Choose a name to free its seat.") if players else say("Nobody has joined yet.")
    choices.append(choice(say("Close"), go_back))
    return Screen("phones", say("Who is on a phone"), [note(words)], choices, pauses=True)


def _free(name: str, player: int) -> Screen:
    words = say("{name} can then use the handheld, or join again from any phone.", name=name)
    free = choice(say("Free the seat"), _end, player)
    return question("free-seat", say("Free this seat?"), words, free, say("Keep it"))


def _end(player: int) -> Outcome:
    phones.end(player)
    return BACK
