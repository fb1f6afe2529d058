"""Coming and going between rounds. The changes are one move, made at the next deal."""

from __future__ import annotations

from inquest.games.singing_bone import FEWEST, MOST
from inquest.match.screens.pieces import apart_from
from inquest.ui.actions import choice, close_all, go_back, opens, prompt, return_to
from inquest.ui.screen import Screen, note, spare
from inquest.ui.typing_pad import TypingPad
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone.play import Play
    from inquest.ui.actions import Outcome


def seats(play: Play) -> Screen:
    seated = play.view["seating"]
    choices = [opens(name, _player, play, name) for name in seated]
    if len(seated) < MOST:
        choices.append(opens(apart_from(seated, say("Someone joins")), _who_joins, play))
    choices.append(choice(apart_from(seated, say("Done")), close_all))
    rows = [spare(note(say("Clockwise, from the next round. Scores are kept.")))]
    tag = say("{count} playing", count=len(seated))
    return Screen("seats", say("Who plays on?"), rows, choices, tag=tag)


def _player(play: Play, name: str) -> Screen:
    others = _others(play, name)
    choices, rows = [opens(say("Change seat"), _where, play, name)], []
    fewest = FEWEST - play.view["options"]["device_leads"]
    if len(others) < fewest:
        rows.append(note(say("It takes {count} to play, so nobody can leave.", count=fewest)))
    else:
        choices.append(choice(say("Leaves"), _seat, play, others))
    return Screen("seats-player", name, rows, choices + [choice(say("Back"), go_back)])


def _who_joins(play: Play) -> Screen:
    away, taken, free = play.may_join()
    choices = [opens(name, _where, play, name) for name in away]
    choices.append(choice(apart_from(away, say("A new name")), _type_name, play, free, taken))
    return Screen("seats-join", say("Who joins?"), (), choices)


def _type_name(play: Play, free: str, taken: list[str]) -> Outcome:
    return prompt(TypingPad(free, taken, lambda name: prompt(_where, play, name)).screen)


def _where(play: Play, name: str) -> Screen:
    others = _others(play, name)
    choices = [
        choice(other, _seat, play, others[: at + 1] + [name] + others[at + 1 :])
        for at, other in enumerate(others)
    ]
    return Screen("seat", say("{name} sits to the left of...", name=name), (), choices)


def _seat(play: Play, names: list[str]) -> Outcome:
    play.plan_seats(names)
    return return_to(prompt(seats, play))


def _others(play: Play, name: str) -> list[str]:
    return [other for other in play.view["seating"] if other != name]
