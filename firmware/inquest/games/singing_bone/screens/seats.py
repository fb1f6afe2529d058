"""Coming and going between rounds. The changes are one move, made at the next deal."""

from __future__ import annotations

from inquest.games.singing_bone import FEWEST, MOST
from inquest.match.screens.labels import apart_from
from inquest.ui.actions import choice, close_all, go_back, opens, prompt, return_to
from inquest.ui.screen import Screen, note, spare
from inquest.ui.typing_pad import TypingPad
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone.play import Play
    from inquest.ui.actions import Outcome, Prompt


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


def type_on(play: Play, typed: str) -> list[Prompt]:
    """The way to a newcomer's name, which a sleep broke off."""
    return [prompt(seats, play), prompt(_who_joins, play), _type_name(play, typed)]


def _who_joins(play: Play) -> Screen:
    away = play.could_join()
    choices = [opens(name, _where, play, name, identity) for name, identity in away]
    new = apart_from([name for name, _ in away], say("A new name"))
    return Screen("seats-join", say("Who joins?"), (), choices + [choice(new, _type_name, play)])


def _type_name(play: Play, typed: str = "") -> Prompt:
    free, taken = play.names_for_a_newcomer()
    return prompt(TypingPad(free, taken, lambda name: prompt(_where, play, name, 0), typed).screen)


def _where(play: Play, name: str, joiner: int | None = None) -> Screen:
    """`joiner` is the id of one who is not yet seated, which is 0 for a newcomer."""
    others = _others(play, name)
    choices = [
        choice(other, _sit_down, play, name, joiner, at + 1) for at, other in enumerate(others)
    ]
    return Screen("seat", say("{name} sits to the left of...", name=name), (), choices)


def _sit_down(play: Play, name: str, joiner: int | None, at: int) -> Outcome:
    if joiner is not None:
        play.enrol(name, joiner)
    others = _others(play, name)
    return _seat(play, others[:at] + [name] + others[at:])


def _seat(play: Play, names: list[str]) -> Outcome:
    play.plan_seats(names)
    return return_to(prompt(seats, play))


def _others(play: Play, name: str) -> list[str]:
    return [other for other in play.view["seating"] if other != name]
