"""A game at the table: its save, and where in the night or the round it stands.

The save holds the current round's moves, and the rules are brought up to date by making them
again, so what the screen shows and what the record replays to cannot differ. A game's own `Play`
adds its deal, its views and its actions. Screens hold it only as a protocol that has no secret.
"""

from __future__ import annotations

from inquest.match import looks
from inquest.match.hourglass import Hourglass
from inquest.match.screens.handover import Handover
from inquest.ui.actions import DONE, choice, only
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest.match.dealer import Dealer
    from inquest.match.protocols import Exits, Host, Reminders
    from inquest.match.released import ReleasedNames
    from inquest.match.rulebook import Json, Rulebook
    from inquest.match.view import TableView
    from inquest.protocols import Save
    from inquest.store.packs import Selection
    from inquest.ui.actions import Choice, Outcome, Prompt
    from inquest.ui.screen import Screen
else:

    class ReleasedNames:
        def __getattr__(self, name: str) -> Any:
            from inquest.match.released import forward

            return forward(self, name)


class Match(ReleasedNames):
    TITLE = ""
    LEADS_SECRET = ""  # what the list of looks calls all that the lead works from
    _replayed: Rulebook | None
    _view: TableView | None = None
    _secrets: Any = None  # the open secret's view, while the rules are shed

    def __init__(self, app: Host, save: Save) -> None:
        self.host, self._save, self._round = app, save, save["round"]
        self.handover = Handover(self, save)
        stored = self._round["glass"]
        self.hourglass = Hourglass(*stored) if stored else None
        self._replay()
        self.options = save["options"] = self._game.options  # with every default spelt out
        self.tracked = save["track"] or self.options.get("clues") != "table"

    # What each game supplies.

    def _rules(self) -> Rulebook:
        """The rules as they stood before this round's deal."""
        raise NotImplementedError

    def _deal(self, dealer: Dealer, lead: str) -> Json:
        """Draws the round's cards into `_round`, and returns the deal move."""
        raise NotImplementedError

    def _after_the_deal(self, dealer: Dealer) -> None:
        """Makes any further move that chance decides."""

    def _own_view(self) -> Any:
        """The game's part of the public view: `kinds`, `clues`, and keys of its own."""
        raise NotImplementedError

    def _resting_screen(self) -> Screen:
        raise NotImplementedError

    def _tally(self) -> tuple[list[str], list[str], list[str]]:
        """For the standings, once judged: who has played a game, won it, and got away with it."""
        raise NotImplementedError

    def private(self, name: str) -> Any:
        """What one player may know."""
        raise NotImplementedError

    def role_screen(self, name: str, secret: str, then: Choice) -> Screen:
        raise NotImplementedError

    def night(self) -> list[tuple[str, str]]:
        """The steps from the deal until play can begin."""
        return []

    def menu_choices(self) -> list[Choice]:
        return []

    @property
    def judged(self) -> bool:
        return self._game.finished

    @property
    def secrets_shut(self) -> bool:
        return self.judged

    @property
    def round_number(self) -> int:
        return self._save["rounds"] + 1

    # What the whole table may know.

    @property
    def players(self) -> list[str]:
        return self._game.players

    @property
    def lead(self) -> str:
        return self._game.lead

    @property
    def suspects(self) -> list[str]:
        return self._game.all_but(self.lead)

    @property
    def lap(self) -> list[str]:
        """The order in which the device goes round: from the lead's left."""
        return self._game.left_of(self.lead) if self.lead else self.suspects

    @property
    def whole_lap(self) -> list[str]:
        """The lap, and last the lead, unless that is the device."""
        return self.lap + [self.lead] * bool(self.lead)

    @property
    def finished(self) -> bool:
        return self._game.finished

    @property
    def hands(self) -> dict[str, str] | None:
        """The face-up evidence, when it is on screen."""
        return self._save["moves"][0].get("hands")

    @property
    def phase(self) -> str:
        return "result" if self.judged else "play" if self._round["step"] is None else "night"

    @property
    def tag(self) -> str:
        round_, deal = self.view["round"], self._round["deal"]
        if deal > 1:
            return say("Round {round}, deal {deal}", round=round_, deal=deal)
        return say("Round {round}, game {game}", round=round_, game=self._save["serial"])

    @property
    def night_step(self) -> tuple[str, str] | None:
        step = self._round["step"]
        return None if step is None else self.night()[step]

    @property
    def view(self) -> TableView:
        """The public view, made once for each screen."""
        self._view = self._view or self.public()
        return self._view

    def public(self) -> TableView:
        """All that the table may know now."""
        from inquest.match.view import table_view

        return table_view(self, self._save, self._own_view())

    @property
    def packs(self) -> Selection:
        """As this round was dealt from them, whatever the language is now."""
        from inquest.store.packs import Selection

        return Selection(self.host.slot, self._save["pack"], self._round.get("language", "en"))

    def screen(self) -> Screen:
        """What shows when no prompt is open. It follows from the save alone."""
        for name in self._round["reminding"]:
            secret = f"reminder {self._round['reminders']}"
            return self.role_screen(name, secret, choice(say("Hide it"), self.reminders.pass_on))
        return self._resting_screen()

    # What the table can do. Each is saved before anything is drawn.

    @property
    def exits(self) -> Exits:
        from inquest.match.screens.exits import Exits

        return Exits(self.host, self._save, self.view["players"], self.commit)

    @property
    def reminders(self) -> Reminders:
        from inquest.match.screens.reminders import Reminders

        return Reminders(self._round, self.commit)

    def deal(self, lead: str | None = None, roles: Json | None = None) -> Outcome:
        """Starts the round afresh. `roles` overrules the draw, and not the cards."""
        from inquest.match.dealer import Dealer
        from inquest.store import saves

        dealer = Dealer(self.host.slot, self._save["pack"], self.host.noise())
        drawn = dealer.dice.pick(self.players)[0]
        roles = {role: roles[role] for role in self._game.ROLES if role in roles} if roles else {}
        picked = [roles.get(role) for role in self._game.ROLES[:1]] + [self.options["lead"], drawn]
        lead = lead or next(name for name in picked if name)
        self._round = saves.new_round(1 if self.judged else self._round["deal"] + 1)
        self._save["round"], self._save["moves"], self.hourglass = self._round, [], None
        self._replay()
        move = self._deal(dealer, lead)
        move.update(roles)
        dealer.sign(self._round, move)
        self._move(move)
        self._after_the_deal(dealer)
        dealer.remember()
        self._round["step"] = 0 if self.night() else None
        return self.commit()

    def next_step(self, straight_on: Screen | None = None) -> Outcome:
        return self._step_on(straight_on.secret if straight_on else "")

    def go_on_to(self, secret: str, work: Prompt) -> Outcome:
        """The lead goes from their role to another secret with no cover: a look all the same."""
        self._step_on(secret)
        return only(work)

    def toggle_pause(self) -> None:
        if self.hourglass and self.hourglass.left_ms:
            self.hourglass.paused = not self.hourglass.paused
            if self.hourglass.paused:
                self.commit()

    def restart_hourglass(self) -> None:
        if self.hourglass:
            self.hourglass = Hourglass(self.hourglass.total_s)
            self.commit()

    def commit(self) -> Outcome:
        from inquest.store import documents

        hourglass, self._view = self.hourglass, None
        self._round["glass"] = [hourglass.total_s, hourglass.left_ms] if hourglass else None
        self._save["over"] = self.finished or (self.judged and self._save["closed"])
        documents.save("game", self._save)
        self.keep_results()
        return DONE

    def keep_results(self) -> None:
        if self.judged or self._save["closed"]:
            from inquest.store.records import keep_results

            keep_results(self._save, self._tally() if self.judged else None, self.finished)

    def _step_on(self, secret: str) -> Outcome:
        steps, step = self.night(), (self._round["step"] or 0) + 1
        self._round["step"] = step if step < len(steps) else None
        if self._round["open"] != [steps[step][1] if steps[step:] else "", "role"]:
            looks.complete(self._round)  # A pick may lead on to the same player's role.
        if secret:
            self.handover.begin(self.lead, secret)
        return self.commit()

    def _move(self, move: Json) -> None:
        self._game.apply(move)
        self._save["moves"].append(move)

    def _made(self, do: str) -> list[Json]:
        return [move for move in self._save["moves"] if move["do"] == do]

    def _replay(self) -> None:
        self._replayed = self._rules()
        for move in self._save["moves"]:
            self._game.apply(move)

    # For a short heap, which cannot hold the rules and a screen together.

    def secrets_of(self, owner: str) -> Any:
        return self._secrets if owner and self._secrets else self.private(owner)

    def forget_rules(self) -> None:
        """The next screen's views are made now, so that the rules can be shed."""
        self._view = self.public()
        self._secrets = self.handover.open and self.private(self.handover.open[0])
        self._replayed = None

    def forget_views(self) -> None:
        self._view = self._secrets = None

    def recall_rules(self) -> Rulebook:
        if not self._replayed:
            self._replay()
        assert self._replayed
        return self._replayed

    _game: Rulebook = property(recall_rules)  # type: ignore[assignment]
