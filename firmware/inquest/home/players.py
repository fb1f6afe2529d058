"""Who is at the table: adding, renaming, reseating and benching, with nobody retyped."""

from __future__ import annotations

from inquest.match.screens.pieces import apart_from
from inquest.store import records, roster
from inquest.ui.actions import BACK, choice, go_back, opens, prompt, return_to
from inquest.ui.screen import Screen, note, question, spare
from inquest.ui.typing_pad import TypingPad
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.home.protocols import Device
    from inquest.store.roster import Roster
    from inquest.ui.actions import Outcome, Prompt


def players(app: Device, start: int = 0) -> Screen:
    known = roster.load()
    names = roster.playing(known)
    choices = [
        opens(name if plays else say("{name} (bench)", name=name), _player, app, index)
        for index, (name, plays) in enumerate(known)
    ]
    if len(known) < roster.MOST:
        choices.append(choice(apart_from(names, say("Add a player")), _type_name, app, len(known)))
    choices.append(choice(apart_from(names, say("Done")), go_back))
    rows = [spare(note(say("Clockwise round the table. Changes count from the next game.")))]
    tag = say("{count} playing", count=len(names))
    return Screen("players", say("Players"), rows, choices, tag=tag, start=start)


def _player(app: Device, index: int) -> Screen:
    known = roster.load()
    name, plays = known[index]
    choices = [
        choice(say("Rename"), _type_name, app, index),
        choice(say("Bench") if plays else say("Bring in"), _bench, index),
    ]
    if known[1:]:
        choices.append(opens(say("Change seat"), _seats, app, index))
        choices.append(opens(say("Forget"), _ask_to_forget, app, index, name))
    return Screen("player", name, (), choices + [choice(say("Back"), go_back)])


def _ask_to_forget(app: Device, index: int, name: str) -> Screen:
    words = say("{name} will have to be typed again. The bench keeps a name.", name=name)
    forget = choice(say("Forget"), _forget, app, index)
    return question("forget", say("Forget this player?"), words, forget, say("Keep"))


def _bench(index: int) -> Outcome:
    known = roster.load()
    known[index][1] = not known[index][1]
    roster.save(known)
    return BACK


def _seats(app: Device, index: int) -> Screen:
    known = roster.load()
    name = known.pop(index)[0]
    choices = [choice(other[0], _reseat, app, index, at + 1) for at, other in enumerate(known)]
    return Screen("seat", say("{name} sits to the left of...", name=name), (), choices)


def _reseat(app: Device, index: int, to: int) -> Prompt:
    known = roster.load()
    known.insert(to, known.pop(index))
    return _store(app, known)


def _forget(app: Device, index: int) -> Prompt:
    known = roster.load()
    del known[index]
    return _store(app, known)


def _type_name(app: Device, index: int) -> Prompt:
    known = roster.load()
    renaming = index < len(known)
    if not renaming:
        known.append([roster.seat_name(known), True])
    others = [name for name, _ in known[:index] + known[index + 1 :]]

    def named(name: str) -> Prompt:
        if renaming and name != known[index][0]:
            records.rename(known[index][0], name)
        known[index][0] = name
        return _store(app, known, index + 1)

    return prompt(TypingPad(known[index][0], others, named).screen)


def _store(app: Device, known: Roster, start: int = 0) -> Prompt:
    roster.save(known)
    return return_to(prompt(players, app, start))
