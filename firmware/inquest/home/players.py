"""Who is at the table: adding, reseating, benching and forgetting, with nobody retyped."""

from __future__ import annotations

from inquest.home.naming import ALL, Naming
from inquest.match.screens.labels import apart_from
from inquest.store import phones, roster
from inquest.store.player import BENCH, TABLE
from inquest.table_view.screens import chosen_in_settings, codes
from inquest.ui.actions import BACK, choice, go_back, opens, prompt, return_to
from inquest.ui.screen import Screen, note, question, spare
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.home.protocols import Device
    from inquest.ui.actions import Outcome, Prompt


def players(app: Device, after: int = 0) -> Screen:
    """The cursor begins just past the player whose id is `after`, or after ALL on Done."""
    known = roster.load()
    listed = known.listed
    names = [player.name for player in listed]
    unnamed = [player for player in known.playing if player.number]
    choices = []
    if unnamed:
        label = apart_from(names, say("Type the names"))
        choices.append(choice(label, naming, app, unnamed[0].id, True))
    start = 0
    for player in listed:
        label = player.name if player.playing else say("{name} (bench)", name=player.name)
        choices.append(opens(label, _player, app, player.id))
        if player.id == after:
            start = len(choices)
    if len(listed) < roster.MOST:
        choices.append(choice(apart_from(names, say("Add a player")), naming, app, 0))
    if app.board.profile.get("radio", True):
        choices.append(choice(apart_from(names, say("Join by phone")), _show_the_code, app))
    choices.append(choice(apart_from(names, say("Done")), go_back))
    start = len(choices) - 1 if after == ALL else start
    rows = [spare(note(say("Clockwise round the table. Changes count from the next game.")))]
    tag = say("{count} playing", count=len(known.playing))
    return Screen("players", say("Players"), rows, choices, tag=tag, start=start)


def naming(app: Device, identity: int, in_turn: bool = False, typed: str | None = None) -> Prompt:
    return prompt(Naming(identity, in_turn, lambda last: _back_to_list(app, last), typed).screen)


def type_on(app: Device, typed: str, purpose: list[int]) -> list[Prompt]:
    """The list, and over it the pad as a sleep found it."""
    identity, in_turn = purpose or (0, 0)
    return [prompt(players, app), naming(app, identity, bool(in_turn), typed)]


def _show_the_code(app: Device) -> Outcome:
    return prompt(codes, app) if app.settings.get("table_view") else chosen_in_settings(app)


def _back_to_list(app: Device, after: int = 0) -> Prompt:
    return return_to(prompt(players, app, after))


def _player(app: Device, identity: int) -> Screen:
    """Here and below the player may be no more: a phone can take an unnamed seat at any moment."""
    known = roster.load()
    if not (player := known.by_id(identity)):
        return players(app)
    choices = [
        choice(say("Rename"), naming, app, identity),
        choice(say("Bench") if player.playing else say("Bring in"), _bench, identity),
    ]
    if known.listed[1:]:
        choices.append(opens(say("Change seat"), _seats, app, identity, player.name))
        choices.append(opens(say("Forget"), _ask_to_forget, app, identity, player.name))
    return Screen("player", player.name, (), choices + [choice(say("Back"), go_back)])


def _bench(identity: int) -> Outcome:
    known = roster.load()
    if player := known.by_id(identity):
        player.place = BENCH if player.playing else TABLE
        roster.save(known)
    return BACK


def _seats(app: Device, identity: int, name: str) -> Screen:
    others = [other for other in roster.load().listed if other.id != identity]
    choices = [choice(other.name, _reseat, app, identity, other.id) for other in others]
    return Screen("seat", say("{name} sits to the left of...", name=name), (), choices)


def _reseat(app: Device, identity: int, after: int) -> Prompt:
    known = roster.load()
    if (player := known.by_id(identity)) and (neighbour := known.by_id(after)):
        known.move(player, neighbour)
        roster.save(known)
    return _back_to_list(app, after)


def _ask_to_forget(app: Device, identity: int, name: str) -> Screen:
    words = say("{name} leaves this list. For a break, choose Bench instead.", name=name)
    forget = choice(say("Forget"), _forget, app, identity)
    return question("forget", say("Forget this player?"), words, forget, say("Keep"))


def _forget(app: Device, identity: int) -> Prompt:
    phones.end(identity)
    known = roster.load()
    if player := known.by_id(identity):
        known.forget(player)
        roster.save(known)
    return _back_to_list(app)
