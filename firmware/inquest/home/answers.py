"""What a setup has settled so far. It begins from the last one, and is always legal."""

from __future__ import annotations

from inquest.match.rulebook import RuleError
from inquest.store import roster, settings
from inquest.words import phrase, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest.match.parts import GameParts
    from inquest.match.rulebook import Json

CARDS = (
    (["device", "device"], phrase("on screen")),
    (["table", "table"], phrase("on the table")),
    (["table", "device"], phrase("evidence on the table, clues on screen")),
)
THE_DEVICE = True  # as the answer to who leads, where any text could be a name
_SHARED = ("cards", "track", "pause_s", "device_leads")  # by all games


def table_sizes(game: GameParts) -> range:
    """Empty for a game with no roles. With one player too few, the device leads."""
    rules = game.rules
    return range(rules.FEWEST - 1, rules.MOST + 1) if game.setup.LEAD else range(0)


class Answers:
    def __init__(self, stored: Json, game: GameParts, count: int) -> None:
        self._stored, self._game = stored, game
        self._roster = roster.load()  # with `count` playing; empty once the stored one is meant
        if table_sizes(game):
            roster.seat(self._roster, count)
        try:
            self.options = game.rules.complete(stored["options"][game.name])
        except (KeyError, AttributeError, RuleError):
            self.options = game.rules.complete({})
        self._shared = {key: stored[key] for key in _SHARED}
        if stored["cards"] not in [way[0] for way in CARDS]:
            self._shared["cards"] = CARDS[0][0]
        self.make_legal()

    @property
    def players(self) -> list[str]:
        if not table_sizes(self._game):
            return [say("Detective")]
        return roster.playing(self._roster or roster.load())

    @property
    def too_few_to_lead(self) -> bool:
        return len(self.players) < self._game.rules.FEWEST

    def get(self, key: str) -> Any:
        if key == "lead" and self.options["device_leads"]:
            return THE_DEVICE
        return (self._shared if key in _SHARED else self.options)[key]

    def set(self, key: str, value: Any) -> None:
        (self._shared if key in _SHARED else self.options)[key] = value
        if key == "lead" and not self.too_few_to_lead:
            self._shared["device_leads"] = value is THE_DEVICE
        self.make_legal()

    def make_legal(self) -> None:
        options, players = self.options, self.players
        if table_sizes(self._game):
            options["evidence"], options["clues"] = self._shared["cards"]
            options["device_leads"] = self._shared["device_leads"] or self.too_few_to_lead
            if options["device_leads"]:
                options.update({"evidence": "device", "clues": "device"})
                options.update({"night": "pass", "lead": None})
        if options["lead"] not in players:
            options["lead"] = None
        self._game.setup.make_legal(options, len(players))

    def keep_for_a_sleep(self, earlier: Json | None = None) -> None:
        """Puts the answers where a sleep will store them. `earlier` is what one stored before."""
        if earlier:
            self.options = self._game.rules.complete(earlier["options"])
            self._shared.update(earlier["shared"])
        self._stored["setup"] = {
            "game": self._game.name,
            "count": len(self.players),
            "options": self.options,
            "shared": self._shared,
        }

    def follow_the_roster(self) -> None:
        """Stores these players, who from now on are whoever the roster says."""
        self._store_roster()
        self._roster, self._stored["setup"]["count"] = [], 0

    def drop(self) -> None:
        self._stored["setup"] = {}

    def store(self) -> None:
        stored, game = self._stored, self._game.name
        self.drop()
        stored.update(self._shared)
        stored["last"], stored["options"][game] = game, self.options
        if stored != settings.load():
            settings.save(stored)
        self._store_roster()

    def _store_roster(self) -> None:
        if self._roster and self._roster != roster.load():
            roster.save(self._roster)
