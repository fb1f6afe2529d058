"""Setting a game up: which one, how many players, and its options."""

from __future__ import annotations

from inquest import modules
from inquest.games import GAMES, GAMES_BY_NAME
from inquest.home.start import game_in_progress
from inquest.store import roster, settings
from inquest.table.rulebook import RuleError
from inquest.ui.screen import BACK, Screen, go_back, note, pair, question, spare, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from inquest.app import App
    from inquest.ui.screen import Call

    Offer = tuple[str, str, Sequence[tuple[Any, str]]]  # option, label, values with their words

CARDS = (
    (["device", "device"], "on screen"),
    (["table", "table"], "on the table"),
    (["table", "device"], "evidence on the table, clues on screen"),
)
_NIGHTS = (("pass", "pass round"), ("narrated", "narrated"))


def which_game(app: App) -> Screen:
    rows = [spare(pair(title, [_part(folder, "setup").BLURB])) for _, title, folder in GAMES]
    choices: list[Call] = [(game[1], _how_many, app, game) for game in GAMES]
    return Screen("which-game", "Which game?", rows, choices + [("Back", go_back)])


def same_again(app: App) -> Call | None:
    game = GAMES_BY_NAME[app.settings["last"]]
    rules, count = _part(game[2], "rules").Game, len(roster.playing(roster.load()))
    if not rules.FEWEST <= count <= rules.MOST:
        return _how_many, app, game
    return Setup(app, game, count).deal()


def _how_many(app: App, game: tuple[str, str, str]) -> Screen:
    rules = _part(game[2], "rules").Game
    counts = range(rules.FEWEST, rules.MOST + 1)
    choices = [(f"{count} players", _set_up, app, game, count) for count in counts]
    usual = min(max(len(roster.playing(roster.load())), rules.FEWEST), rules.MOST)
    rows = [spare(note("Names and seats are under Players, at Home."))]
    return Screen("how-many", "How many are playing?", rows, choices, start=usual - rules.FEWEST)


def _set_up(app: App, game: tuple[str, str, str], count: int) -> Call:
    return (Setup(app, game, count).screen,)


def _part(folder: str, name: str) -> Any:
    return modules.load(f"inquest.games.{folder}.{name}")


class Setup:
    """The answers so far, beginning from the last ones. They are stored at the deal."""

    def __init__(self, app: App, game: tuple[str, str, str], count: int) -> None:
        self._app, self._game = app, game
        self._own = _part(game[2], "setup")
        self._roster = roster.load()
        roster.seat(self._roster, count)
        self._players = roster.playing(self._roster)
        stored = app.settings
        rules = _part(game[2], "rules").Game
        try:
            self._options = rules.complete(stored["options"][game[0]])
        except (KeyError, AttributeError, RuleError):
            self._options = rules.complete({})
        cards = stored["cards"] if stored["cards"] in [way[0] for way in CARDS] else CARDS[0][0]
        self._shared = {"cards": cards, "track": stored["track"]}
        self._make_legal()

    def screen(self) -> Screen:
        offers: list[Offer] = [("cards", "Cards", CARDS)]
        if self._options["clues"] == "table":
            offers.append(("track", "Track tokens", ((True, "on"), (False, "off"))))
        offers.append(("night", "Night", _NIGHTS))
        offers += self._own.offers(self._options, len(self._players))
        leads = [(None, "drawn")] + [(name, name) for name in self._players]
        offers.append(("lead", self._own.LEAD, leads))
        choices: list[Call] = [("Deal", self.deal)]
        for offer in offers:
            key, label, values = offer
            at = self._index(offer)
            words = "mixed" if key == "cards" and at == 2 else values[at][1]
            choices.append((f"{label}: {words}", self._change, offer))
        advice = self._own.advice(self._options, len(self._players))
        tag = f"{len(self._players)} players"
        return Screen("setup", self._game[1], [note(advice)] * bool(advice), choices, tag=tag)

    def deal(self) -> Call | None:
        if game_in_progress():
            words = "A game is in progress. Dealing a new one abandons it."
            return question, "replace-game", "New game?", words, ("Deal", self._begin), "Keep it"
        self._begin()
        return None

    def _begin(self) -> None:
        stored, game = self._app.settings, self._game[0]
        stored.update(self._shared)
        stored["last"], stored["options"][game] = game, self._options
        if stored != settings.load():
            settings.save(stored)
        if self._roster != roster.load():
            roster.save(self._roster)
        self._app.begin(game, self._players, self._options)

    def _holder(self, key: str) -> dict[str, Any]:
        holder: dict[str, Any] = self._shared if key in self._shared else self._options
        return holder

    def _index(self, offer: Offer) -> int:
        values = [value for value, _ in offer[2]]
        value = self._holder(offer[0])[offer[0]]
        return values.index(value) if value in values else 0

    def _change(self, offer: Offer) -> Screen | None:
        key, label, values = offer
        if len(values) == 2:
            self._set(key, values[1 - self._index(offer)][0])
            return None
        choices = [(words, self._set, key, value) for value, words in values]
        rows = [spare(text("Where are the cards?"))] * (key == "cards")
        return Screen("option", label, rows, choices, start=self._index(offer))

    def _set(self, key: str, value: Any) -> int:
        self._holder(key)[key] = value
        self._make_legal()
        return BACK

    def _make_legal(self) -> None:
        options = self._options
        options["evidence"], options["clues"] = self._shared["cards"]
        if options["lead"] not in self._players:
            options["lead"] = None
        self._own.make_legal(options, len(self._players))
