"""Giving a seat its name: one that the device has known before, or a new one on the typing pad."""

from __future__ import annotations

from inquest import names
from inquest.match.screens.labels import apart_from
from inquest.store import roster
from inquest.ui.actions import action, choice
from inquest.ui.screen import Screen, text
from inquest.ui.typing_pad import TypingPad
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest.store.player import Player
    from inquest.store.roster import Roster
    from inquest.ui.actions import Outcome, Prompt

ALL = -1


class Naming:
    """Of the player with this id, or of a new one if it is 0.

    With `in_turn` it goes on to each later seat that has no name. `finish` is then given ALL,
    and otherwise the id. With `typed` it begins on the pad.
    """

    def __init__(
        self, identity: int, in_turn: bool, finish: Callable[[int], Prompt], typed: str | None
    ) -> None:
        self._in_turn, self._finish = in_turn, finish
        self._begin(identity, typed)

    def screen(self) -> Screen:
        if self._namesake:
            return self._same_player(self._namesake)
        return self._pad.screen() if self._on_pad else self._known_names()

    def _begin(self, identity: int, typed: str | None = None) -> None:
        self._identity, known = identity, roster.load()
        seat = self._seat(known)
        others = [each for each in known.everyone if each is not seat]
        # An unnamed seat may be anyone's, but a player who has a name is only renamed.
        self._offered = [
            each for each in others if seat.number and not (each.playing or each.number)
        ]
        self._taken = [each.name for each in others if each.listed and each not in self._offered]
        self._pad = TypingPad(seat.name, self._taken, self._take, typed or "")
        self._pad.purpose = [identity, self._in_turn]
        self._on_pad = typed is not None or not self._offered
        self._namesake: Player | None = None  # while it is unclear whether they are meant

    def _seat(self, known: Roster) -> Player:
        return known.by_id(self._identity) or known.add()

    def _known_names(self) -> Screen:
        offered = sorted([each.name for each in self._offered], key=names.alphabetical)
        choices = [choice(apart_from(offered, say("A new name")), self._open_pad)]
        choices += [choice(name, self._take, name) for name in offered]
        return Screen("known-names", say("Who is {name}?", name=self._pad.present), (), choices)

    def _open_pad(self) -> None:
        self._on_pad = True

    def _take(self, name: str) -> Outcome:
        self._begin(self._identity, self._pad.typed if self._on_pad else None)
        if names.is_among(name, self._taken):  # A phone has joined with it meanwhile.
            return None
        for player in self._offered:
            if names.is_among(name, [player.name]):
                if player.games and not player.listed:
                    self._namesake = player
                    return None
                return self._store(name, player.id)
        return self._store(name)

    def _same_player(self, namesake: Player) -> Screen:
        name = namesake.name
        words = say("Is this the {name} who played earlier this evening?", name=name)
        choices = [
            choice(say("Yes"), self._store, name, namesake.id),
            choice(say("No, someone else"), self._store, self._pad.typed.strip() or name),
        ]
        return Screen("same-player", name, [text(words)], choices, back=action(self._think_again))

    def _think_again(self) -> None:
        self._namesake = None

    def _store(self, name: str, returning: int = 0) -> Outcome:
        """`returning` is the id of a known player who takes the seat."""
        known = roster.load()
        player = self._seat(known)
        if known_before := known.by_id(returning):
            known.hand_over(player, known_before)
            player = known_before
        else:
            known.rename(player, name)
        roster.save(known)
        for later in known.everyone[known.everyone.index(player) + 1 :]:
            if self._in_turn and later.number and later.playing:
                self._begin(later.id)
                return None
        return self._finish(ALL if self._in_turn else player.id)
