"""The screens that set a game up: which one, how many players, and its options."""

from __future__ import annotations

from inquest.games.registry import GAMES, GAMES_BY_NAME
from inquest.home.answers import CARDS, THE_DEVICE, Answers, table_sizes
from inquest.home.players import players as players_screen
from inquest.lead.dealing import left_out
from inquest.match.offers import seconds
from inquest.match.rulebook import RuleError
from inquest.match.screens.pieces import apart_from
from inquest.store import roster, saves, settings
from inquest.store.packs import Selection
from inquest.ui.actions import BACK, action, choice, go_back, opens, prompt
from inquest.ui.screen import Screen, note, pair, question, spare, text
from inquest.words import phrase, say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest.home.protocols import Device
    from inquest.match.offers import Offer
    from inquest.match.parts import GameParts
    from inquest.match.rulebook import Json
    from inquest.ui.actions import Choice, Outcome, Prompt

_ABOUT = {
    "cards": phrase("Where are the cards?"),
    "night": phrase("Passed round, eyes stay open. Narrated, they close for a script."),
    "lead": phrase("Who gives the clues, and may not speak?"),
    "voice": phrase("Plain clues point at the truth. Subtle ones fit a rival too."),
}


def which_game(app: Device) -> Screen:
    details = [[pair(say(game.title), say(game.setup.BLURB))] for game in GAMES]
    choices = [choice(say(game.title), _seat, app, game) for game in GAMES]
    choices.append(choice(say("Back"), go_back))
    return Screen("which-game", say("Which game?"), (), choices, details=details)


def same_again(app: Device) -> Outcome:
    game = GAMES_BY_NAME[app.settings["last"]]
    if table_sizes(game) and _playing() not in table_sizes(game):
        return prompt(_how_many, app, game)
    return Setup(app, game, _playing()).deal()


def carry_on(app: Device) -> Prompt | None:
    """The setup that a sleep broke off."""
    earlier, app.settings["setup"] = app.settings["setup"], {}
    settings.save(app.settings)
    try:
        return _set_up(app, GAMES_BY_NAME[earlier["game"]], earlier["count"] or _playing(), earlier)
    except (LookupError, TypeError, AttributeError, ValueError, RuleError):
        return None  # Stored by another release. It is a few presses to make again.


def _playing() -> int:
    return len(roster.playing(roster.load()))


def _seat(app: Device, game: GameParts) -> Prompt:
    return prompt(_how_many, app, game) if table_sizes(game) else _set_up(app, game, 1)


def _how_many(app: Device, game: GameParts) -> Screen:
    counts = table_sizes(game)
    choices = [
        choice(say("{count} players", count=count), _set_up, app, game, count) for count in counts
    ]
    usual = min(max(_playing(), counts[0]), counts[-1])
    rows = [spare(note(say("Names and seats come next, under Players.")))]
    return Screen("how-many", say("How many are playing?"), rows, choices, start=usual - counts[0])


def _set_up(app: Device, game: GameParts, count: int, earlier: Json | None = None) -> Prompt:
    setup = Setup(app, game, count)
    setup.answers.keep_for_a_sleep(earlier)
    return prompt(setup.screen)


class Setup:
    def __init__(self, app: Device, game: GameParts, count: int) -> None:
        self._app, self._game = app, game
        self.answers = Answers(app.settings, game, count)
        self._left_out: dict[str, int] = {}  # by decks, since counting reads every card
        self._flipped = ""  # the option that was changed last, if it has no list to explain it

    def screen(self) -> Screen:
        self.answers.make_legal()  # The players may have changed.
        own, sizes = self._game.setup, table_sizes(self._game)
        players, options = self.answers.players, self.answers.options
        offers: list[Offer] = own.offers(options, len(players))
        advice = own.advice(options, len(players))
        if decks := own.led_with(options):
            voices = (("plain", say("plain")), ("subtle", say("subtle")))
            offers.append(("voice", say("Voice"), voices))
            advice = self._about_left_out(decks) or advice
        else:
            offers = self._table_offers() + offers
        choices, rows, tag = [choice(say("Deal"), self.deal)], [], ""
        if sizes:
            if len(players) not in sizes:
                advice = say(
                    "It takes {fewest} to {most} players.", fewest=sizes[0], most=sizes[-1]
                )
                choices = []
            choices.append(choice(say("Players"), self._edit_players))
            offers.append(self._lead_offer(say(own.LEAD)))
            rows, tag = [text("\t".join(players))], say("{count} players", count=len(players))
        rows += [note(advice)] * bool(advice)
        if options.get("clues") == "table":
            rows.append(note(say("Tracking tokens is optional: off, you only move the real ones.")))
        if about := self._about(self._flipped):
            rows.append(spare(note(about)))
        choices += [self._offering(offer) for offer in offers]
        title = say(self._game.title)
        return Screen("setup", title, rows, choices, tag=tag, back=action(self._back_out))

    def deal(self) -> Outcome:
        if saves.in_progress():
            return prompt(self._ask_to_replace)
        self._begin()
        return None

    def _ask_to_replace(self) -> Screen:
        words = say("A game is in progress. Dealing a new one abandons it.")
        deal = choice(say("Deal"), self._begin)
        return question("replace-game", say("New game?"), words, deal, say("Keep it"))

    def _begin(self) -> None:
        self.answers.store()
        self._app.begin(self._game.name, self.answers.players, self.answers.options)

    def _back_out(self) -> Outcome:
        self.answers.drop()
        return BACK

    def _edit_players(self) -> Prompt:
        self.answers.follow_the_roster()
        return prompt(players_screen, self._app)

    def _table_offers(self) -> list[Offer]:
        offers: list[Offer] = [("cards", say("Cards"), [(way, say(words)) for way, words in CARDS])]
        if self.answers.get("clues") == "table":
            offers.append(("track", say("Track tokens"), ((True, say("on")), (False, say("off")))))
        nights = (("pass", say("pass round")), ("narrated", say("narrated")))
        offers.append(("night", say("Night"), nights))
        if self.answers.get("night") == "narrated":
            offers.append(seconds("pause_s", say("Pauses"), (5, 3, 2)))
        return offers

    def _lead_offer(self, label: str) -> Offer:
        players = self.answers.players
        leads: list[tuple[Any, str]] = [(THE_DEVICE, apart_from(players, say("the device")))]
        if not self.answers.too_few_to_lead:
            leads.insert(0, (None, apart_from(players, say("drawn"))))
            leads += [(name, name) for name in players]
        return "lead", label, leads

    def _about_left_out(self, decks: str) -> str:
        if decks not in self._left_out:
            selection = Selection(self._app.slot, self._app.settings["pack"])
            self._left_out[decks] = left_out(selection, decks)
        if not self._left_out[decks]:
            return ""
        return say_count(
            "One card has no links and is left out. Run: inquest pack link",
            "{count} cards have no links and are left out. Run: inquest pack link",
            self._left_out[decks],
        )

    def _about(self, key: str) -> str:
        words = _ABOUT.get(key) or self._game.setup.ABOUT.get(key)
        return say(words) if words else ""

    def _index(self, offer: Offer) -> int:
        values, value = [value for value, _ in offer[2]], self.answers.get(offer[0])
        return values.index(value) if value in values else 0

    def _offering(self, offer: Offer) -> Choice:
        """An option with two values flips, and one with more opens a list."""
        key, label, values = offer
        at = self._index(offer)
        words = say("mixed") if key == "cards" and at == 2 else values[at][1]
        label = say("{option}: {value}", option=label, value=words)
        if len(values) == 2:
            return choice(label, self._flip, key, values[1 - at][0])
        return opens(label, self._values, offer)

    def _values(self, offer: Offer) -> Screen:
        key, label, values = offer
        choices = [choice(words, self._take, key, value) for value, words in values]
        about = self._about(key)
        rows = [spare(text(about))] * bool(about)
        return Screen("option", label, rows, choices, start=self._index(offer))

    def _flip(self, key: str, value: Any) -> None:
        self.answers.set(key, value)
        self._flipped = key

    def _take(self, key: str, value: Any) -> Outcome:
        self.answers.set(key, value)
        self._flipped = ""
        return BACK
