"""Joining: which names a phone may take, and who must wait for a yes on the handheld."""

from __future__ import annotations

import binascii
import hashlib

from inquest import names
from inquest.match import looks
from inquest.match.dealer import fresh_dice
from inquest.seats.throttle import Throttle
from inquest.store import phones, roster, saves
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.protocols import Save
    from inquest.seats.protocols import Handheld
    from inquest.store.player import Player

    Knock = tuple[str, str, str]  # a name, the digest of its token, and the caller's address

TOKEN_DIGITS = 32  # in hex
MOST_WAITING = 12
LONGEST_WIDE_NAME = 12  # in Chinese, which is then as wide as the widest name in Latin letters


class BadName(Exception):
    """Its message is for the player."""


class NotNow(BadName):
    """There is nothing wrong with the name itself."""


def digest_of(token: str) -> str:
    return binascii.hexlify(hashlib.sha256(token.encode()).digest()[:16]).decode()


class Door:
    def __init__(self, handheld: Handheld) -> None:
        self._handheld = handheld
        self.waiting: list[Knock] = []  # the oldest first
        self._pests = Throttle(free_strikes=1, first_wait_ms=20_000)

    def free_names(self) -> list[str]:
        """For a known player to tap: those of the game in progress, or else the roster's."""
        known, taken, save = roster.load(), phones.players(), self._game_in_progress()
        players = [known.in_game(name) for name in _seated(save)] if save else known.listed
        named = [each for each in players if each.id not in taken and (save or not each.number)]
        return [each.dealt_as if save else each.name for each in named]

    def join(self, name: str, caller: str) -> tuple[str, bool]:
        """A token, and whether it works already."""
        name = " ".join(name.split())
        if self._pests.bars(caller, self._handheld.board.now()):
            raise NotNow(say("The table has turned this phone away. Ask them, and wait a while."))
        self._check(name)
        dice = fresh_dice(self._handheld.noise())
        token = "".join(["%x" % dice.below(16) for _ in range(TOKEN_DIGITS)])
        if self._game_in_progress():
            self.waiting.append((name, digest_of(token), caller))
            return token, False
        self._admit(name, digest_of(token))
        return token, True

    def is_waiting(self, token: str) -> bool:
        return digest_of(token) in [digest for _, digest, _ in self.waiting]

    def answer(self, knock: Knock, accepted: bool) -> None:
        """A phone that is turned away twice must wait, so that it cannot hold up the game."""
        name, digest, caller = knock
        self.waiting.remove(knock)
        if accepted:
            self._admit(name, digest)
            return
        now = self._handheld.board.now()
        self._pests.strike(caller, now)
        if self._pests.bars(caller, now):
            self.waiting = [other for other in self.waiting if other[2] != caller]

    def _check(self, name: str) -> None:
        if not name:
            raise BadName(say("Type your name first."))
        most = LONGEST_WIDE_NAME if max(name) >= "\u2e80" else names.LONGEST
        if len(name) > most:
            raise BadName(say("A name has at most {count} letters.", count=most))
        if min(name) < " " or self._handheld.display.canvas.lacking(name):
            raise BadName(say("The handheld cannot show that name. Spell it another way."))
        known = roster.load()
        player = self._player_called(known, name)
        asked = names.is_among(name, [other for other, _, _ in self.waiting])
        if asked or (player and player.id in phones.players()):
            raise NotNow(
                say("{name} is on another phone. Free the seat on the handheld first.", name=name)
            )
        if len(self.waiting) >= MOST_WAITING or not (player or known.join(name)):
            raise NotNow(say("The table is full."))

    def _player_called(self, known: roster.Roster, name: str) -> Player | None:
        """In a game its own names come first, since they stay as they were dealt."""
        save = self._game_in_progress()
        for seated in _seated(save) if save else ():
            if names.folded(seated) == names.folded(name):
                return known.in_game(seated)
        return known.named(name)

    def _admit(self, name: str, digest: str) -> None:
        """The look is saved before the seat, so that a power cut in between hides nothing."""
        known, save = roster.load(), self._game_in_progress()
        player = self._player_called(known, name)
        if save and player and player.dealt_as in _seated(save):
            self._list_as_a_look(save, player.dealt_as)
        else:
            player = known.join(player.name if player else name)
        if player:
            roster.save(known)
            phones.add(digest, player.id)

    def _list_as_a_look(self, save: Save, name: str) -> None:
        if looks.night_has_begun(save["round"]):
            looks.note(save["round"], name, "role", "joined")
            if self._handheld.sitting:
                self._handheld.sitting.match.commit()
            else:
                saves.store(save)

    def _game_in_progress(self) -> Save | None:
        """One with no night, such as Cold Case, has no secrets to guard."""
        sitting = self._handheld.sitting
        save = sitting.match.save if sitting else saves.load()
        going_on = save and not (save["closed"] or save["over"])
        return save if save and going_on and "night" in save["options"] else None


def _seated(save: Save) -> list[str]:
    carried = save["carried"]
    players: list[str] = carried["players"] if carried else save["players"]
    return players
