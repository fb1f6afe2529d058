"""The screen before a deal: the players, the options that matter most, and the way to the rest."""

from __future__ import annotations

from inquest.home import table_offers
from inquest.home.answers import Answers, table_sizes
from inquest.home.players import players as players_screen
from inquest.home.run_number import RunNumber
from inquest.home.seating import Seating
from inquest.lead.dealing import left_out
from inquest.store import phones, saves, settings
from inquest.store.packs import Selection
from inquest.ui.actions import BACK, action, choice, go_back, opens, prompt
from inquest.ui.moments import banner
from inquest.ui.screen import Screen, note, pair, question, spare, text
from inquest.words import joined, say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.home.protocols import Device
    from inquest.lead.decks import Decks
    from inquest.match.offers import Offer, Value
    from inquest.match.parts import GameParts
    from inquest.match.rulebook import Json
    from inquest.ui.actions import Choice, Outcome, Prompt
    from inquest.ui.screen import Row

ROWS = 4  # after Deal and Players, More options among them


class Setup:
    def __init__(self, app: Device, game: GameParts, count: int) -> None:
        self._app, self._game, self._own = app, game, game.setup
        self._answers = Answers(app.settings, game)
        self._seating = Seating(count if table_sizes(game) else 0, self._on_phones())
        self._left_out: dict[Decks | None, int] = {}  # kept, since counting reads every card
        self._explained = ""  # the option that was flipped last, as it has no list to explain it

    def take_up(self, earlier: Json) -> None:
        """Puts this setup where a sleep will store it. `earlier` is what one stored before."""
        self._seating.take_up(earlier)
        self._answers.take_up(earlier)
        self._seating.stored["game"] = self._game.name
        self._app.settings["setup"] = self._seating.stored
        if self._app.settings.get("table_view"):  # A phone may join, and it joins the roster.
            self._settle()

    def screen(self) -> Screen:
        players, on_phones, options = self._now()
        shown, hidden = self._offers(players, options)
        sizes, rows, tag = table_sizes(self._game), [], ""
        choices = [choice(say("Deal"), self.deal)]
        advice = self._about_left_out(options) or self._own.advice(options, len(players))
        if sizes:
            if len(players) not in sizes:
                choices = []
                advice = say(
                    "It takes {fewest} to {most} players.", fewest=sizes[0], most=sizes[-1]
                )
            choices.append(choice(say("Players"), self._edit_players))
            rows, tag = [text("\t".join(players))], say("{count} players", count=len(players))
        else:
            rows = [banner(self._own.EMBLEM, say(self._game.title))]
        remarks = self._unusual(hidden, options) + _about_phones(players, on_phones)
        rows += [note(words) for words in ("\t".join(remarks), advice) if words]
        choices += [self._offering(offer, options) for offer in shown]
        if hidden:
            choices.append(choice(say("More options"), self._open_more))
        if not sizes:
            choices.append(opens(say("Enter a run's number"), RunNumber(self.deal).screen))
        rows += self._explanation(shown)
        title = say(self._game.title)
        return Screen("setup", title, rows, choices, tag=tag, back=action(self._back_out))

    def deal(self, number: int = 0) -> Outcome:
        """A run's `number` is for this deal alone, and is not kept among the wishes."""
        if saves.in_progress():
            return prompt(self._ask_to_replace, number)
        self._begin(number)
        return None

    def _ask_to_replace(self, number: int) -> Screen:
        words = say("A game is in progress. Dealing a new one abandons it.")
        deal = choice(say("Deal"), self._begin, number)
        return question("replace-game", say("New game?"), words, deal, say("Keep it"))

    def _begin(self, number: int) -> None:
        players, _, options = self._now()
        self._seating.settle()
        self._answers.store()
        options = self._answers.for_the_record(options)
        if number:
            options["number"] = number
        self._app.begin(self._game.name, players, options)

    def _back_out(self) -> Outcome:
        self._seating.take_back()
        self._app.settings["setup"] = {}
        if settings.load()["setup"]:
            settings.save(self._app.settings)
        return BACK

    def _edit_players(self) -> Prompt:
        self._settle()
        return prompt(players_screen, self._app)

    def _settle(self) -> None:
        if self._seating.settle():
            settings.save(self._app.settings)  # so that Back can undo it even after a power cut

    def _on_phones(self) -> list[int]:
        return phones.players() if self._app.settings.get("table_view") else []

    def _now(self) -> tuple[list[str], list[str], Json]:
        """The players, those of them who are on a phone, and the options of a deal to them."""
        players, on_phones = [say("Detective")], []
        if table_sizes(self._game):
            playing, seated = self._seating.playing(), self._on_phones()
            players = [player.name for player in playing]
            on_phones = [player.name for player in playing if player.id in seated]
        return players, on_phones, self._answers.options(players, on_phones == players)

    def _offers(self, players: list[str], options: Json) -> tuple[list[Offer], list[Offer]]:
        """Those on this screen, and those under More options."""
        offers = [table_offers.clues() if self._own.led_with(options) else table_offers.cards()]
        own = self._own.offers(options, len(players))
        if self._own.LEAD:
            alone = self._answers.needs_the_device(players)
            offers.append(table_offers.lead(say(self._own.LEAD), players, alone))
            offers += own + table_offers.consequences(options)
        else:
            offers = own + offers
        shown = ROWS if len(offers) <= ROWS else ROWS - 1
        return offers[:shown], offers[shown:]

    def _unusual(self, offers: list[Offer], options: Json) -> list[str]:
        usual = self._answers.usual
        changed = [each for each in offers if each.index_in(options) != each.index_in(usual)]
        return [each.stated(options) for each in changed]

    def _open_more(self) -> Prompt:
        self._explained = ""
        return prompt(self._more)

    def _more(self) -> Screen:
        players, _, options = self._now()
        hidden = self._offers(players, options)[1]
        choices = [self._offering(offer, options) for offer in hidden]
        choices.append(choice(say("Done"), go_back))
        return Screen("more-options", say("More options"), self._explanation(hidden), choices)

    def _explanation(self, offers: list[Offer]) -> list[Row]:
        return [
            spare(note(each.about))
            for each in offers
            if each.about and each.label == self._explained
        ]

    def _about_left_out(self, options: Json) -> str:
        decks = self._own.led_with(options)
        if decks and decks not in self._left_out:
            selection = Selection(self._app.slot, self._app.settings["pack"])
            self._left_out[decks] = left_out(selection, decks)
        if not self._left_out.get(decks):
            return ""
        return say_count(
            "One of your cards is left out when the device gives the clues.",
            "{count} of your cards are left out when the device gives the clues.",
            self._left_out[decks],
        )

    def _offering(self, offer: Offer, options: Json) -> Choice:
        """An option with two plain values flips, and any other opens a list."""
        at, values = offer.index_in(options), offer.values
        if len(values) == 2 and not values[0].detail:
            return choice(offer.stated(options), self._flip, offer, values[1 - at])
        return opens(offer.stated(options), self._values, offer, at)

    def _values(self, offer: Offer, at: int) -> Screen:
        choices = [choice(value.words, self._take, value) for value in offer.values]
        rows = [spare(text(offer.about))] if offer.about else []
        details = [[pair(value.words, [value.detail])] for value in offer.values if value.detail]
        return Screen("option", offer.label, rows, choices, start=at, details=details)

    def _flip(self, offer: Offer, value: Value) -> None:
        self._answers.wish(value.sets)
        self._explained = offer.label

    def _take(self, value: Value) -> Outcome:
        self._answers.wish(value.sets)
        self._explained = ""
        return BACK


def _about_phones(players: list[str], on_phones: list[str]) -> list[str]:
    if on_phones == players:
        return [say("Everyone is on a phone.")]
    return [say("On a phone: {list}", list=joined(on_phones))] if on_phones else []
