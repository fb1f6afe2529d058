"""The people the device knows, clockwise, each with an identity and the evening's counts.

A name is only what someone is called. Wins, a place in the game and a phone belong to the player,
and so they follow a rename.
"""

from __future__ import annotations

from inquest import names
from inquest.store import documents, old_roster
from inquest.store.player import (
    BENCH,
    GONE,
    SHAPE,
    TABLE,
    USUAL_TABLE,
    Player,
    seat_name,
    seat_number,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

KIND = "players"
MOST = 24  # at the table and on the bench together
MOST_GONE = 48


def load() -> Roster:
    shape = {"last_id": 0, "dealt": 0, "counted": (0, 0), "players": [SHAPE]}
    return Roster(documents.load(KIND, shape) or old_roster.load())


def is_stored() -> bool:
    return documents.exists(documents.DATA + KIND)


def save(roster: Roster) -> None:
    is_first = not is_stored()
    documents.save(KIND, roster.stored())
    if is_first:
        old_roster.delete()


class Roster:
    """No two players have the same name, not even one who is gone."""

    def __init__(self, stored: dict[str, Any]) -> None:
        self.everyone = [Player(*row) for row in stored["players"]]
        self.counted: list[int] = stored["counted"]  # the last game and round in the standings
        self.dealt: int = stored["dealt"]  # the number of the game that `dealt_as` speaks of
        self._last_id: int = stored["last_id"]
        typed = {names.folded(player.name) for player in self.everyone if not player.number}
        for player in self.everyone:
            if player.number and names.folded(player.name) in typed:  # in this language
                self.unname(player)
        if not self.listed:
            self.seat(USUAL_TABLE)

    def stored(self) -> dict[str, Any]:
        gone = [player for player in self.everyone if not (player.listed or player.is_blank)]
        rows = [player.row() for player in self.listed + gone[-MOST_GONE:]]
        return {
            "last_id": self._last_id,
            "dealt": self.dealt,
            "counted": self.counted,
            "players": rows,
        }

    @property
    def listed(self) -> list[Player]:
        return [player for player in self.everyone if player.listed]

    @property
    def playing(self) -> list[Player]:
        return [player for player in self.everyone if player.playing]

    def by_id(self, identity: int) -> Player | None:
        return _first([player for player in self.everyone if player.id == identity])

    def named(self, name: str) -> Player | None:
        name = names.folded(name)
        return _first([player for player in self.everyone if names.folded(player.name) == name])

    def add(self, name: str = "", place: int = TABLE) -> Player:
        """Someone new, in the last seat. With no name they are "Player 6" or the like."""
        player = self._someone_new(0, GONE)
        if name:
            self.rename(player, name)
        else:
            self.unname(player)
        player.place = place
        self.everyone.append(player)
        return player

    def rename(self, player: Player, name: str) -> None:
        """A namesake gives way: one with nothing to lose is dropped, and any other is "An (2)"."""
        number = seat_number(name)
        name = seat_name(number) if number else name
        other = self.named(name)
        player.name, player.number = name, number
        if other and other is not player:
            if other.number:
                self.unname(other)
            elif other.has_played:
                other.name = names.made_distinct(name, [each.name for each in self.everyone])
            else:
                self.everyone.remove(other)

    def unname(self, player: Player) -> None:
        """Calls them after the next seat, or else the first free number after it."""
        others = [other for other in self.everyone if other is not player]
        _number(player, len([other for other in others if other.playing]) + 1, _numbers(others))

    def forget(self, player: Player) -> None:
        """Takes them off the list. Their counts stay in the standings."""
        player.place = GONE
        self.move(player, self.everyone[-1])

    def move(self, player: Player, after: Player) -> None:
        if player is not after:
            self.everyone.remove(player)
            self.everyone.insert(self.everyone.index(after) + 1, player)

    def hand_over(self, seat: Player, player: Player) -> None:
        """Puts a known player in the place of an unnamed one."""
        self.move(player, seat)
        player.place, seat.place = seat.place, BENCH
        self.tidy()

    def join(self, name: str) -> Player | None:
        """Brings this name to the table, into an unnamed seat if there is one. None if full."""
        player = self.named(name)
        if player and player.playing:
            return player
        vacant = _first([seat for seat in self.playing if seat.is_blank])
        if not (vacant or (player and player.listed)) and len(self.listed) >= MOST:
            return None
        player = player or self.add(name, GONE)
        if vacant:
            self.hand_over(vacant, player)
        player.place = TABLE
        return player

    def seat(self, count: int, present: list[int] | None = None) -> None:
        """Makes a table of `count`, with those who are `present` first and unnamed seats last."""
        playing = self.playing
        for player in _by_claim(playing, present or [])[count:]:
            player.place = BENCH
        bench = [player for player in self.everyone if player.place == BENCH]
        for player in _by_claim(bench, present or [])[: max(0, count - len(playing))]:
            player.place = TABLE
        self.tidy()
        self.everyone += [self._someone_new(1, TABLE) for _ in range(count - len(self.playing))]
        taken = _numbers([player for player in self.everyone if not player.is_blank])
        for seat, player in enumerate(self.playing):
            if player.is_blank:
                taken.add(_number(player, seat + 1, taken))

    def tidy(self) -> None:
        """Drops the unnamed seats that nobody uses."""
        self.everyone = [each for each in self.everyone if each.playing or not each.is_blank]
        self.trim_bench()

    def trim_bench(self) -> None:
        bench = [player for player in self.everyone if player.place == BENCH]
        for player in bench[max(0, MOST - len(self.playing)) :]:
            player.place = GONE

    def in_game(self, name: str) -> Player:
        """Whom the present game calls by this name. A game begun from a file brings strangers."""
        player = _first([each for each in self.everyone if each.dealt_as == name])
        if not player:
            player = self.named(name)
            if not player or player.dealt_as:
                taken = [each.name for each in self.everyone]
                player = self.add(names.made_distinct(name, taken), GONE)
            player.dealt_as = name
        return player

    def _someone_new(self, number: int, place: int) -> Player:
        self._last_id += 1
        return Player(self._last_id, "", number, place)


def _numbers(players: list[Player]) -> set[int]:
    """Those that are in use, even by a typed name that reads like a seat's in this language."""
    return {player.number or seat_number(player.name) for player in players}


def _number(player: Player, number: int, taken: set[int]) -> int:
    while number in taken:
        number += 1
    player.name, player.number = seat_name(number), number
    return number


def _first(players: list[Player]) -> Player | None:
    return players[0] if players else None


def _by_claim(players: list[Player], present: list[int]) -> list[Player]:
    claims = [(each.id not in present, bool(each.number), at) for at, each in enumerate(players)]
    return [players[at] for _, _, at in sorted(claims)]
