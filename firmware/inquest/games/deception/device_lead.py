"""Deception with the device as the Scientist. A game that a person leads never loads this."""

from __future__ import annotations

from inquest.games.deception import TILES, play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.views import Own
    from inquest.lead.protocols import Clue
    from inquest.lead.scientist import Scientist
    from inquest.match.dealer import Dealer
    from inquest.match.rulebook import Json
    from inquest.ui.actions import Outcome


class Play(play.Play):
    def draw_tile(self) -> Outcome:
        return super().draw_tile() if self.event else self.publish()

    def publish(self) -> Outcome:
        """The device does what is due: the first scene, a replacement, or the event drawn."""
        effect = self.event[1] if self.event else None
        if effect == "deadline":
            return self.carry_out({"last": True, "then_replace": True})
        if effect == "reinstate":
            from inquest.games.deception.screens.events import first_spent

            return self.carry_out({"badge": first_spent(self.view), "then_replace": True})
        from inquest.lead.meaning import noted

        round_ = self._round
        before = dict(self._game.markers) if effect == "rethink" else {}
        marks = self._change(effect) if self._game.markers else self._lay()
        for tile, clue in marks:
            round_["tiles"][tile - 1] = clue[0]
            self._move(noted({"do": "mark", "tile": tile}, "spot", clue))
        round_["fresh"] = [tile for tile, clue in marks if clue[1] != before.get(tile)]
        round_["locations"] = []
        return self.commit()

    def _lay(self) -> list[tuple[int, Clue]]:
        cause, *general = [tile for tile in self._round["tiles"] if tile]
        return list(zip(TILES, self._scientist().lay(cause, self._round["locations"], general)))

    def _change(self, effect: str | None) -> list[tuple[int, Clue]]:
        """Clears the tiles that are to be marked afresh, and gives their markers."""
        from inquest.lead.meaning import clue_of

        latest = {move["tile"]: clue_of(move, "spot") for move in self._made("mark")}
        scene, pile = [latest[tile] for tile in TILES], self._round["pile"]
        if effect == "rethink":
            marks = [self._scientist().rethink(scene)]
            self._event({"lift": [marks[0][0]]})
            return marks
        marks = self._scientist().replace(scene, pile[: 2 if effect else 1])
        if effect:
            self._event({"replace": [tile for tile, _ in marks]})
        else:
            self._move({"do": "replace", "tile": marks[0][0]})
        self._round["pile"] = pile[len(marks) :]
        return marks

    def _scientist(self) -> Scientist:
        from inquest.lead.links import link_files

        paths = link_files(self.packs)
        from inquest.lead.scientist import Scientist

        game, hands = self._game, self._save["moves"][0]["hands"]
        assert game.solution
        seat, voice = self.players.index(game.murderer), self.options["voice"]
        return Scientist(paths, [hands[name] for name in self.players], seat, game.solution, voice)

    def _deal(self, dealer: Dealer, lead: str) -> Json:
        from inquest.lead.dealing import deal_linked

        deal_linked(dealer, "deception", self.options["hand"] * len(self.players))
        move = super()._deal(dealer, "")
        move["scientist"] = None
        return move

    def _own_view(self) -> Own:
        view = super()._own_view()
        if self.finished:
            from inquest.lead.meaning import meanings

            view["meant"] = meanings(self._made("mark"), "spot")
        return view
