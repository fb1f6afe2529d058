"""Who is at the table: adding, renaming, reseating and benching, with nobody retyped."""

from __future__ import annotations

from inquest.home.typing_pad import TypingPad
from inquest.store import roster
from inquest.ui.screen import BACK, DONE, Screen, go_back, note, question, spare

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.app import App
    from inquest.store.roster import Roster
    from inquest.ui.screen import Call


def players(app: App) -> Screen:
    known = roster.load()
    choices: list[Call] = [
        (name if plays else f"{name} (bench)", _player, app, index)
        for index, (name, plays) in enumerate(known)
    ]
    if len(known) < roster.MOST:
        choices.append(("Add a player", _type_name, app, len(known)))
    rows = [spare(note("Clockwise round the table. Changes count from the next game."))]
    tag = f"{len(roster.playing(known))} playing"
    return Screen("players", "Players", rows, choices + [("Done", go_back)], tag=tag)


def _player(app: App, index: int) -> Screen:
    known = roster.load()
    name, plays = known[index]
    choices: list[Call] = [
        ("Rename", _type_name, app, index),
        ("Bench" if plays else "Bring in", _bench, index),
    ]
    if known[1:]:
        words = f"{name} will have to be typed again. The bench keeps a name."
        forget = (question, "forget", "Forget this player?", words, ("Forget", _forget, app, index))
        choices += [("Change seat", _seats, app, index), ("Forget",) + forget + ("Keep",)]
    return Screen("player", name, (), choices + [("Back", go_back)])


def _bench(index: int) -> int:
    known = roster.load()
    known[index][1] = not known[index][1]
    roster.save(known)
    return BACK


def _seats(app: App, index: int) -> Screen:
    known = roster.load()
    name = known.pop(index)[0]
    choices = [(other[0], _reseat, app, index, at + 1) for at, other in enumerate(known)]
    return Screen("seat", f"{name} sits to the left of...", (), choices)


def _reseat(app: App, index: int, to: int) -> Call:
    known = roster.load()
    known.insert(to, known.pop(index))
    return _store(app, known)


def _forget(app: App, index: int) -> Call:
    known = roster.load()
    del known[index]
    return _store(app, known)


def _type_name(app: App, index: int) -> Call:
    known = roster.load()
    if index == len(known):
        known.append([roster.seat_name(known), True])
    others = known[:index] + known[index + 1 :]

    def named(name: str) -> Call:
        known[index][0] = name
        return _store(app, known)

    return (TypingPad(known[index][0], others, named).screen,)


def _store(app: App, known: Roster) -> Call:
    roster.save(known)
    return DONE, players, app
