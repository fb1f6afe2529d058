"""Coming and going between rounds. The changes are one move, made at the next deal."""

from __future__ import annotations

from inquest.games.singing_bone.rules import Game
from inquest.match.screens.pieces import apart_from
from inquest.store import records, roster
from inquest.ui.actions import choice, close_all, go_back, opens, prompt, return_to
from inquest.ui.screen import Screen, note, spare
from inquest.ui.typing_pad import TypingPad
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone.protocols import Public
    from inquest.ui.actions import Outcome


def seats(play: Public) -> Screen:
    seated = play.view["seating"]
    choices = [opens(name, _player, play, name) for name in seated]
    if len(seated) < Game.MOST:
        choices.append(opens(apart_from(seated, say("Someone joins")), _who_joins, play))
    choices.append(choice(apart_from(seated, say("Done")), close_all))
    rows = [spare(note(say("Clockwise, from the next round. Scores are kept.")))]
    tag = say("{count} playing", count=len(seated))
    return Screen("seats", say("Who plays on?"), rows, choices, tag=tag)


def _player(play: Public, name: str) -> Screen:
    others = _others(play, name)
    choices, rows = [opens(say("Change seat"), _where, play, name)], []
    fewest = Game.FEWEST - play.view["options"]["device_leads"]
    if len(others) < fewest:
        rows.append(note(say("It takes {count} to play, so nobody can leave.", count=fewest)))
    else:
        choices.append(choice(say("Leaves"), _seat, play, others))
    return Screen("seats-player", name, rows, choices + [choice(say("Back"), go_back)])


def _who_joins(play: Public) -> Screen:
    view = play.view
    known: roster.Roster = [[name, True] for name in view["seating"]]
    away = [name for name in sorted(view["scores"]) if not roster.is_taken(known, name)]
    # Someone renamed at Home is the same person, and keeps the old name until the game ends.
    renamed = records.as_now_called(view["serial"], view["seating"] + away)
    known += [[name, False] for name in away + renamed]
    for name, _ in roster.load():
        if not roster.is_taken(known, name):
            known.append([name, False])
            away.append(name)
    choices = [opens(name, _where, play, name) for name in away]
    choices.append(choice(apart_from(away, say("A new name")), _type_name, play, known))
    return Screen("seats-join", say("Who joins?"), (), choices)


def _type_name(play: Public, known: roster.Roster) -> Outcome:
    taken = [name for name, _ in known]
    pad = TypingPad(roster.seat_name(known), taken, lambda name: prompt(_where, play, name))
    return prompt(pad.screen)


def _where(play: Public, name: str) -> Screen:
    others = _others(play, name)
    choices = [
        choice(other, _seat, play, others[: at + 1] + [name] + others[at + 1 :])
        for at, other in enumerate(others)
    ]
    return Screen("seat", say("{name} sits to the left of...", name=name), (), choices)


def _seat(play: Public, names: list[str]) -> Outcome:
    play.plan_seats(names)
    return return_to(prompt(seats, play))


def _others(play: Public, name: str) -> list[str]:
    return [other for other in play.view["seating"] if other != name]
