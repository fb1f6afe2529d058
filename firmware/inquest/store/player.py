"""One person whom the device knows."""

from __future__ import annotations

from inquest import names
from inquest.words import say

TABLE, BENCH, GONE = range(3)  # One who is gone is off the list, but can be offered again.
USUAL_TABLE = 7  # unnamed seats, on a device that knows nobody
_ZERO, _NINE = b"09"
SHAPE = (0, "", 0, 0, "", 0, 0, 0)  # of `Player.row`


def seat_name(number: int) -> str:
    return say("Player {number}", number=number)[-names.LONGEST :]


def seat_number(name: str) -> int:
    """The 3 of "Player 3", in English or the present language. Any other name gives 0."""
    digits = "".join([chr(byte) for byte in name.encode() if _ZERO <= byte <= _NINE][:2])
    if not digits:
        return 0
    number = int(digits)
    is_usual = name == seat_name(number) or names.is_among(
        name, [f"player {number}", seat_name(number)]
    )
    return number if is_usual else 0


class Player:
    def __init__(
        self,
        identity: int,
        name: str,
        number: int,
        place: int,
        dealt_as: str = "",
        games: int = 0,
        wins: int = 0,
        escapes: int = 0,
    ) -> None:
        self.id, self.place = identity, place
        self.number = number  # of "Player 3", who follows the language; 0 once a name is typed
        self.name = seat_name(number) if number else name
        self.dealt_as = dealt_as  # what the present game calls them, if they are in it
        self.games, self.wins, self.escapes = games, wins, escapes

    def row(self) -> list[int | str]:
        typed = "" if self.number else self.name
        counts = self.games, self.wins, self.escapes
        return list((self.id, typed, self.number, self.place, self.dealt_as) + counts)

    @property
    def playing(self) -> bool:
        return self.place == TABLE

    @property
    def listed(self) -> bool:
        return self.place != GONE

    @property
    def has_played(self) -> bool:
        """This evening, or in the present game."""
        return bool(self.games or self.dealt_as)

    @property
    def is_blank(self) -> bool:
        """A seat that is nobody's yet."""
        return bool(self.number) and not self.has_played
