"""A game at the table, secrets and all: its save, and the rules as they stand.

The save holds the current round's moves, and the rules are brought up to date by making them
again, so what the screen shows and what the record replays to cannot differ. No screen may import
this: a screen holds a `Play`, which has the public view and the moves.
"""

from __future__ import annotations

from inquest.match import looks
from inquest.match.dealer import Dealer
from inquest.match.hourglass import Hourglass
from inquest.match.night import Night
from inquest.match.view import table_view
from inquest.store import chores, records, saves
from inquest.store.packs import Selection
from inquest.ui.actions import DONE
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from inquest.match.night import Step
    from inquest.match.protocols import Host
    from inquest.match.rulebook import Json, Rulebook
    from inquest.match.view import TableView
    from inquest.protocols import Save
    from inquest.ui.actions import Outcome


class Match:
    """Each game has a subclass, in its state.py."""

    TITLE = ""
    LEADS_SECRET = ""  # what the list of looks calls all that the lead works from
    game: Rulebook

    def __init__(self, host: Host, save: Save) -> None:
        self.host, self.save, self.round = host, save, save["round"]
        looks.cut_short(self.round, "cut")
        stored = self.round["glass"]
        self.hourglass = Hourglass(*stored) if stored else None
        self.replay()
        self.options = save["options"] = self.game.options  # with every default spelt out
        self.version = 0  # counts the saves since it was opened
        self.next_call: list[str] | None = None  # for the next save to tell the table of
        self.on_hold = False  # while someone seals or accuses on a phone
        self.phones: list[str] = []  # the players who have one
        self.seat_phones()
        self.night = Night(self._night_steps() if save["moves"] else [], self.round, self.phones)
        self._view: TableView | None = None

    # What each game supplies.

    def private(self, name: str) -> Mapping[str, object]:
        """What one player may know."""
        return {}

    @property
    def judged(self) -> bool:
        return self.game.finished

    @property
    def secrets_shut(self) -> bool:
        return self.judged

    @property
    def settling(self) -> bool:
        """The outcome is decided but not yet told, so nobody may give the game up."""
        return False

    @property
    def round_number(self) -> int:
        return self.save["rounds"] + 1

    @property
    def tag(self) -> str:
        """Stands beside every title. It tells a deal from one that was given up just before it."""
        round_, deal = self.round_number, self.round["deal"]
        if deal > 1:
            return say("Round {round}, deal {deal}", round=round_, deal=deal)
        if self.save["follows_abandoned"] and not self.save["rounds"]:
            return say("Round {round}, game {game}", round=round_, game=self.save["serial"])
        return say("Round {number}", number=round_)

    def _progress(self) -> tuple[tuple[object, ...], tuple[object, ...]]:
        """The game's part of `moment`, and what `beat` adds to it. Both are public."""
        return (), ()

    def _rules(self) -> Rulebook:
        """The rules as they stood before this round's deal."""
        raise NotImplementedError

    def _deal(self, dealer: Dealer, lead: str) -> Json:
        """Draws the round's cards into `round`, and returns the deal move."""
        raise NotImplementedError

    def _after_the_deal(self, dealer: Dealer) -> None:
        """Makes any further move that chance decides."""

    def _night_steps(self) -> list[Step]:
        return []

    def _own_view(self) -> Mapping[str, object]:
        """The game's part of the public view: `kinds`, `clues`, and keys of its own."""
        raise NotImplementedError

    def _tally(self) -> tuple[list[str], list[str], list[str]]:
        """For the standings, once judged: who has played a game, won it, and got away with it."""
        return [], [], []

    # What every game has.

    @property
    def view(self) -> TableView:
        """All that the table may know. It is made again after each change."""
        self._view = self._view or table_view(self, self._own_view())
        return self._view

    @property
    def moment(self) -> tuple[object, ...]:
        """When this changes, a prompt on another console may no longer make sense.

        When its first item does, a secret that is open there must close too.
        """
        deal = self.save["rounds"], self.round["deal"], self.secrets_shut
        return (deal, self.round["step"] is None) + self._progress()[0]

    @property
    def beat(self) -> tuple[object, ...]:
        """Changes with each step that the table takes."""
        return self.moment + self._progress()[1]

    @property
    def tracked(self) -> bool:
        """The device knows where the tokens lie."""
        return self.save["track"] or self.options.get("clues") != "table"

    @property
    def packs(self) -> Selection:
        """As this round was dealt from them, whatever the language is now."""
        return Selection(self.host.slot, self.save["pack"], self.round.get("language", "en"))

    def deal(self, lead: str | None = None, roles: Json | None = None) -> Outcome:
        """Starts the round afresh. `roles` overrules the draw, and not the cards."""
        dealer = Dealer(self.host.slot, self.save["pack"], self.host.noise())
        dealer.meanwhile = self.host.watch_buttons
        drawn = dealer.dice.pick(self.game.players)[0]
        roles = {role: roles[role] for role in self.game.ROLES if role in roles} if roles else {}
        picked = [roles.get(role) for role in self.game.ROLES[:1]] + [self.options["lead"], drawn]
        lead = lead or next(name for name in picked if name)
        self.round = saves.new_round(1 if self.judged else self.round["deal"] + 1)
        self.save["round"], self.save["moves"], self.hourglass = self.round, [], None
        self.replay()
        move = self._deal(dealer, lead)
        move.update(roles)
        dealer.sign(self.round, move)
        self.move(move)
        self._after_the_deal(dealer)
        dealer.remember()
        self.seat_phones()
        self.night = Night(self._night_steps(), self.round, self.phones)
        self.night.begin()
        return self.commit()

    def seat_phones(self) -> bool:
        """Asks again who has a phone, and says whether that has changed."""
        before, names = self.phones[:], self.host.on_phones()
        self.phones[:] = [name for name in self.game.players if name in names]
        if not self.judged:
            looks.follow_phones(self.round, self.phones)
        self.changed()
        return self.phones != before

    def move(self, move: Json) -> None:
        self.game.apply(move)
        self.save["moves"].append(move)

    def made(self, do: str) -> list[Json]:
        return [move for move in self.save["moves"] if move["do"] == do]

    def replay(self) -> None:
        self.game = self._rules()
        for move in self.save["moves"]:
            self.game.apply(move)

    def end_round(self, carried: object) -> None:
        """Puts the round's moves in a file of their own. `carried` is what the next ones need."""
        records.keep_round(self.round_number, self.save["moves"])
        self.save["rounds"] += 1
        self.save["carried"] = carried

    def commit(self) -> Outcome:
        """Saves what has changed. Nothing is drawn before this."""
        save, hourglass = self.save, self.hourglass
        self.round["glass"] = [hourglass.total_s, hourglass.left_ms] if hourglass else None
        save["over"] = self.game.finished or (self.judged and save["closed"])
        save["settling"] = self.settling
        if self.next_call or self.round.get("call"):
            self.round["call"], self.next_call = self.next_call, None
        self.version += 1
        self.changed()
        saves.store(save)
        chores.later(self.keep_results)
        return DONE

    def changed(self) -> None:
        """For what needs no saving, such as the running of the hourglass."""
        self._view = None

    def keep_results(self) -> None:
        if self.judged or self.save["closed"]:
            tally = self._tally() if self.judged else None
            records.keep_results(self.save, tally, self.game.finished)
