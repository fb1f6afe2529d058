"""What a setup has settled so far: the table's wishes, and the legal options that follow.

A wish that cannot be met now is kept, so it comes back with the players or the lead that allow it.
An option that nobody has wished for follows the game's suggestion.
"""

from __future__ import annotations

from inquest.match.rulebook import RuleError
from inquest.store import settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.parts import GameParts
    from inquest.match.rulebook import Json

# The wishes that all games share, as they usually are.
SHARED = {
    "evidence": "device",
    "clues": "device",
    "device_leads": False,
    "track": True,
    "pause_s": 5,
}
_LED_BY_THE_DEVICE = {"evidence": "device", "clues": "device", "night": "pass", "lead": None}


def table_sizes(game: GameParts) -> range:
    """Empty for a game with no roles. With one player too few, the device leads."""
    rules = game.rules
    return range(rules.FEWEST - 1, rules.MOST + 1) if game.setup.LEAD else range(0)


class Answers:
    """They begin from the last game that was dealt, or from a setup that was left since."""

    def __init__(self, stored: Json, game: GameParts) -> None:
        self._stored, self._game = stored, game
        self._rules, self._own = game.rules, game.setup
        self.usual = self._rules.complete({})
        self._record_keys = list(self.usual)
        self.usual.update(SHARED)
        self.usual["voice"] = "subtle"  # Against plain clues a murderer has almost no chance.
        self._wishes = self._as_last_dealt()
        self._wishes.update(self._sound(stored["wishes"].get(game.name)))
        self._wishes.update(self._sound(stored["wishes"].get("shared")))

    def wish(self, wishes: Json) -> None:
        self._wishes.update(wishes)
        self._stored["wishes"]["shared"] = {key: self._wishes[key] for key in SHARED}
        self._stored["wishes"][self._game.name] = self._own_wishes()

    def take_up(self, setup: Json) -> None:
        """Up to 0.2.0, a setup that a sleep broke off held its own answers."""
        shared = setup.get("shared")
        if isinstance(shared, dict):
            self.wish(self._sound(setup.get("options")))
            self.wish(self._shared_in(shared))

    def needs_the_device(self, players: list[str]) -> bool:
        return len(players) < self._rules.FEWEST

    def options(self, players: list[str], all_on_phones: bool) -> Json:
        """Those of a record, and `SHARED`."""
        options = dict(self.usual)
        options.update(self._wishes)
        options["device_leads"] = options["device_leads"] or self.needs_the_device(players)
        if options["device_leads"]:
            options.update(_LED_BY_THE_DEVICE)
        if options["lead"] not in players:
            options["lead"] = None
        self._own.make_legal(options, len(players))
        suggestion = self._own.suggested(options, all_on_phones)
        if not any(key in self._wishes for key in suggestion):
            options.update(suggestion)
        return options

    def for_the_record(self, options: Json) -> Json:
        chosen = {key: options[key] for key in self._record_keys}
        if not self._own.led_with(options):
            del chosen["voice"]  # A person has their own.
        return self._rules.complete(chosen)

    def store(self) -> None:
        """At the deal: these are now the last game's."""
        stored, wishes = self._stored, self._wishes
        stored["cards"] = [wishes["evidence"], wishes["clues"]]
        for key in ("device_leads", "track", "pause_s"):
            stored[key] = wishes[key]
        stored["last"], stored["options"][self._game.name] = self._game.name, self._own_wishes()
        stored["setup"], stored["wishes"] = {}, {}
        if stored != settings.load():
            settings.save(stored)

    def _own_wishes(self) -> Json:
        return {key: self._wishes[key] for key in self._wishes if key not in SHARED}

    def _as_last_dealt(self) -> Json:
        stored = self._stored
        own = self._sound(stored["options"].get(self._game.name))
        if own.get("device_leads") is False:
            own.pop("voice", None)  # Up to 0.2.0 it was stored even though nobody had been asked.
        wishes = dict(SHARED)
        wishes.update({key: own[key] for key in own if key not in SHARED})
        wishes.update(self._shared_in(stored))
        return wishes

    def _shared_in(self, stored: Json) -> Json:
        shared = {key: stored.get(key) for key in ("device_leads", "track", "pause_s")}
        shared.update(zip(("evidence", "clues"), stored.get("cards", ())))
        return self._sound(shared)

    def _sound(self, wishes: object) -> Json:
        """Without any that this release cannot meet."""
        if not isinstance(wishes, dict):
            return {}
        return {key: wishes[key] for key in wishes if self._is_allowed(key, wishes[key])}

    def _is_allowed(self, key: str, value: object) -> bool:
        if key in ("evidence", "clues"):
            return value in ("device", "table")
        if key in SHARED:
            return type(value) is type(SHARED[key])
        try:
            self._rules.complete({key: value})
        except RuleError:
            return False
        return True
