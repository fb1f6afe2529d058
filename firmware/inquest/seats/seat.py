"""One phone's console. Its reply is made when the match changes, and not when it is asked for.

So a poll costs almost nothing, and its timing tells nothing.
"""

from __future__ import annotations

import binascii
import hashlib
import json

from inquest import words
from inquest.match.screens.phones import BETWEEN_MOVES, YOUR_TURN, between_moves
from inquest.seats.sitting import PhoneSitting
from inquest.ui.actions import action, action_of
from inquest.ui.description import describe, strings_of
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.sitting import Sitting
    from inquest.store.player import Player
    from inquest.ui.actions import Action
    from inquest.ui.screen import Screen

LONGEST_HOLD_MS = 30_000


class Seat:
    def __init__(self, player: int, first_turn: int) -> None:
        self.player, self.name = player, ""
        self.turn = first_turn  # A request counts only if it names this.
        self.body, self.tag = b"", ""
        self._sitting: PhoneSitting | None = None
        self._screen = between_moves()
        self._moment: object = None
        self._offer: object = None  # what `turn` stands for
        self._hold: tuple[object, int] = None, 0  # at which beat, and until when
        self._message = ""  # until the owner next does something

    def sit(self, player: Player, handheld: Sitting | None) -> None:
        """Follows the handheld into a game, if the player is in it, or out of one."""
        in_game = handheld and player.dealt_as in handheld.match.game.players
        self.name = player.dealt_as if in_game else player.name
        if not (handheld and in_game):
            self._sitting = None
        elif not (self._sitting and self._sitting.match is handheld.match):
            self._sitting = PhoneSitting(handheld.parts, handheld.match, self.name)

    def follow(self, on_the_handheld: str) -> None:
        """After any change. One player acts on one console at a time, and the handheld wins."""
        sitting = self._sitting
        if sitting and (self._present_moment() != self._moment or on_the_handheld == self.name):
            if sitting.prompts.depth:
                self._message = say("The game has moved on.")
            sitting.start_afresh()
        self._publish()

    def holds_the_game(self, now: int) -> bool:
        """While its owner seals or accuses, but not for so long that a dead phone stops play."""
        sitting, screen = self._sitting, self._screen
        if not (sitting and sitting.prompts.depth and screen.pauses) or screen.name == "role":
            return False
        if self._hold[0] != sitting.match.beat:
            self._hold = sitting.match.beat, now + LONGEST_HOLD_MS
        return now < self._hold[1] and self.name != sitting.match.game.lead

    def offers(self, index: int) -> bool:
        """As on the handheld, a mere tap opens no cover."""
        return not self._screen.cover and 0 <= index < len(self._screen.choices)

    def choose(self, index: int) -> None:
        self._offer = None
        self._do(action_of(self._screen.choices[index]))

    def lift_cover(self) -> None:
        if self._screen.cover:
            self._do(action_of(self._screen.choices[0]))

    def drop_cover(self) -> None:
        if self._sitting and self._sitting.handover.open:
            self._sitting.handover.close()
            self._publish()

    def go_back(self) -> None:
        sitting = self._sitting
        if sitting and self._can_go_back():
            self._offer = None
            self._do(self._screen.back or action(sitting.prompts.close))

    def _do(self, chosen: Action) -> None:
        assert self._sitting
        counted = self._sitting.follow(chosen)
        self._message = "" if counted else say("Someone was quicker, so that did not count.")
        if not counted and self._sitting.match.on_hold:
            self._message = say("Someone is still choosing on their phone. Try again in a moment.")
        self._publish()

    def _present_moment(self) -> object:
        """Any step of the table may overtake the lead's work, but only some a suspect's."""
        if not self._sitting:
            return None
        match = self._sitting.match
        moment = match.beat if self.name == match.game.lead else match.moment
        return moment, match.night.step_for(self.name)

    def _can_go_back(self) -> bool:
        back = self._screen.back
        return bool(self._sitting and (self._sitting.prompts.depth if back is None else back))

    def _publish(self) -> None:
        sitting = self._sitting
        screen = self._screen = sitting.screen() if sitting else _no_game()
        at_rest = not (sitting and sitting.prompts.depth)
        labels = [chosen[0] for chosen in screen.choices]
        # At rest, the same label may mean another move once the game has gone a step further.
        offer = screen.name, screen.title, labels, sitting and at_rest and sitting.match.beat
        if offer != self._offer:
            self._offer, self.turn = offer, self.turn + 1
        self._moment = self._present_moment()
        resting = screen.name == BETWEEN_MOVES
        reply = {
            "screen": screen.name,
            "phase": screen.phase or "menu",
            "text": strings_of(screen),
            "choices": labels,
            "covered": screen.cover,
            "turn": self.turn,
            "name": self.name,
            "language": words.language,
            "resting": resting,
            "your_turn": screen.signal == YOUR_TURN or (at_rest and not resting),
            "message": self._message,
            "view": describe(screen, self._can_go_back()),
        }
        self.body = json.dumps(reply, separators=(",", ":")).encode()
        self.tag = '"%s"' % binascii.hexlify(hashlib.sha256(self.body).digest()[:6]).decode()


def _no_game() -> Screen:
    return between_moves(tells=say("You have a seat. Your role will come to this phone."))
