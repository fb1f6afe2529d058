"""A game at the table: its save, its night, its hourglass and its second looks.

The save holds the current round's moves, and the rules are brought up to date by making them
again, so what the screen shows and what the record replays to cannot differ. A game's own `Play`
adds its deal and its actions, and gives its screens views of the state, never the state.
"""

from __future__ import annotations

from inquest.store import documents
from inquest.table.hourglass import Hourglass
from inquest.ui.screen import DONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest.app import App
    from inquest.table.dealer import Dealer
    from inquest.table.rulebook import Json, Rulebook
    from inquest.ui.screen import Call, Screen


class Match:
    LEAD = ""  # the lead's key in a deal
    ROWS = ""  # what the two rows of a hand are
    _game: Rulebook

    def __init__(self, app: App, save: Json) -> None:
        self.app, self._save = app, save
        self.players: list[str] = save["players"]
        self._round: Json = save["round"]  # the table's side of the round: cards, turns, looks
        glass = self._round.get("glass")
        self.glass = Hourglass(*glass) if glass else None
        self._replay()
        self.options = save["options"] = self._game.options  # with every default spelt out
        self.tracked: bool = save["track"] or self.options["clues"] == "device"

    # What each game supplies.

    def _rules(self) -> Rulebook:
        """The rules as they stood before this round's deal."""
        raise NotImplementedError

    def _deal(self, dealer: Dealer, lead: str) -> Json:
        """Draws the round's cards into `_round`, and returns the deal move."""
        raise NotImplementedError

    def night(self) -> list[tuple[str, Any]]:
        """The steps from the deal until play can begin."""
        raise NotImplementedError

    def _resting_screen(self) -> Screen:
        raise NotImplementedError

    def role_screen(self, name: str, secret: str, then: Call) -> Screen:
        raise NotImplementedError

    def menu_choices(self) -> list[Call]:
        return []

    def _tally(self) -> tuple[list[str], list[str], list[str]]:
        """For the standings, once judged: who has played a game, won it, and got away with it."""
        raise NotImplementedError

    @property
    def judged(self) -> bool:
        return self._game.finished

    @property
    def round_number(self) -> int:
        return int(self._save["rounds"]) + 1

    # What the whole table may know.

    @property
    def game(self) -> str:
        return str(self._save["game"])

    @property
    def lead(self) -> str:
        return self._game.lead

    @property
    def suspects(self) -> list[str]:
        return self._game.all_but(self.lead)

    @property
    def lap(self) -> list[str]:
        """The order in which the device goes round: from the lead's left."""
        return self._game.left_of(self.lead)

    @property
    def finished(self) -> bool:
        return self._game.finished

    @property
    def hands(self) -> Json | None:
        """The face-up evidence, when it is on screen."""
        hands: Json | None = self._save["moves"][0].get("hands")
        return hands

    @property
    def phase(self) -> str:
        return "result" if self.judged else "night" if self.night_step else "play"

    @property
    def tag(self) -> str:
        deal = self._round["deal"]
        which = f"deal {deal}" if deal > 1 else f"game {self._save['serial']}"
        return f"Round {self.round_number}, {which}"

    @property
    def night_step(self) -> tuple[str, Any] | None:
        step = self._round["step"]
        return None if step is None else self.night()[step]

    @property
    def told(self) -> list[str]:
        """Those who have seen their role."""
        passed = self.night()[: self._round["step"]]
        return [name for name in self.players if ("role", name) in passed]

    @property
    def reminding(self) -> bool:
        return bool(self._round["reminding"])

    def screen(self) -> Screen:
        """What shows when no prompt is open. It follows from the save alone."""
        for name in self._round["reminding"]:
            secret = f"reminder {self._round['reminders']}"
            return self.role_screen(name, secret, ("Hide it", self._next_reminder))
        return self._resting_screen()

    def looks(self, name: str, secret: str) -> int:
        return int(self._round["looks"].get(name, {}).get(secret, 0))

    def extra_looks(self) -> list[tuple[str, int]]:
        extra = []
        for name in self.players:
            counts = self._round["looks"].get(name, {})
            if sum(counts.values()) > len(counts):
                extra.append((name, sum(counts.values()) - len(counts)))
        laps = self._round["reminders"]
        return extra + [("everyone", laps)] * bool(laps)

    # What the table can do. Each is saved before anything is drawn.

    def deal(self, lead: str | None = None, roles: Json | None = None) -> int:
        """Starts the round afresh. `roles` overrules the draw, and not the cards."""
        from inquest.table.dealer import Dealer

        dealer = Dealer(self.app.slot, self._save["pack"], self.app.board.noise())
        drawn = dealer.dice.pick(self.players)[0]
        lead = lead or (roles or {}).get(self.LEAD) or self.options["lead"] or drawn
        deal = 1 if self.judged else self._round.get("deal", 0) + 1
        self._round = {"deal": deal, "step": 0, "looks": {}, "reminding": [], "reminders": 0}
        self._save["round"], self._save["moves"], self.glass = self._round, [], None
        self._replay()
        move = self._deal(dealer, lead)
        move.update(roles or {})
        self._move(move)
        return self.commit()

    def next_step(self, straight_on: Screen | None = None) -> int:
        """`straight_on` is a secret that the lead goes on to with no cover: a look all the same."""
        if straight_on:
            self._note_look(self.lead, straight_on.secret)
        step = self._round["step"] + 1
        self._round["step"] = step if step < len(self.night()) else None
        return self.commit()

    def count_look(self, name: str, secret: str) -> None:
        self._note_look(name, secret)
        self.commit()

    def start_reminders(self) -> int:
        self._round["reminding"] = self.lap + [self.lead]
        self._round["reminders"] += 1
        return self.commit()

    def stop_reminders(self) -> int:
        self._round["reminding"] = []
        return self.commit()

    def toggle_pause(self) -> None:
        if self.glass and self.glass.left_ms:
            self.glass.paused = not self.glass.paused
            if self.glass.paused:
                self.commit()

    def restart_glass(self) -> None:
        if self.glass:
            self.glass = Hourglass(self.glass.total_s)
            self.commit()

    def rematch(self) -> None:
        self.app.begin(self.game, self.players, self.options)

    def leave(self) -> None:
        """Goes to the home screen, from where the game can be resumed."""
        self.commit()
        self.app.go_home()

    def close(self) -> None:
        """Leaves the game for good."""
        self._save["closed"] = True
        self.leave()

    def abandon(self) -> None:
        """Ends the game here. One that has no end of its own leaves a record of its rounds."""
        if self._save["worth_keeping"]:
            self.close()
        else:
            documents.delete("game")
            self.app.go_home()

    def commit(self) -> int:
        self._round["glass"] = self.glass and [self.glass.total_s, self.glass.left_ms]
        documents.save("game", self._save)
        self.keep_results()
        return DONE

    def keep_results(self) -> None:
        if self.judged or self._save["closed"]:
            from inquest.store import records

            if self.judged:
                records.count([self._save["serial"], self._save["rounds"] + 1], *self._tally())
            if self.finished or self._save["closed"]:
                records.keep(self._save)

    def _note_look(self, name: str, secret: str) -> None:
        self._round["looks"].setdefault(name, {})[secret] = self.looks(name, secret) + 1

    def _next_reminder(self) -> int:
        self._round["reminding"].pop(0)
        return self.commit()

    def _move(self, move: Json) -> None:
        self._game.apply(move)
        self._save["moves"].append(move)

    def _made(self, do: str) -> list[Json]:
        return [move for move in self._save["moves"] if move["do"] == do]

    def _replay(self) -> None:
        self._game = self._rules()
        for move in self._save["moves"]:
            self._game.apply(move)
