"""Singing Bone with the device as the Bone. A game that a person leads never loads this."""

from __future__ import annotations

from inquest.games.singing_bone import ROW, play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone.views import Own
    from inquest.match.dealer import Dealer
    from inquest.match.rulebook import Json
    from inquest.ui.actions import Outcome


class Play(play.Play):
    def play_clue(self, card: int | None, space: int | None) -> Outcome:
        """The device chooses the card and the space itself."""
        from inquest.lead.links import link_files

        paths = link_files(self.packs)
        from inquest.lead.bone import sing
        from inquest.lead.meaning import clue_of, noted

        hands, songs = self._save["moves"][0]["hands"], self._round["songs"]
        clue = sing(
            paths,
            [hands[name] for name in self.players],
            self.players.index(self._game.murderer),
            self.options["voice"],
            [clue_of(move, "space") for move in self._made("clue")],
            songs[:ROW],
        )
        self._move(noted({"do": "clue"}, "space", clue))
        songs.remove(clue[0])
        return self.go_to("clues")

    def _deal(self, dealer: Dealer, lead: str) -> Json:
        from inquest.lead.dealing import deal_linked

        deal_linked(dealer, "singing-bone", ROW * len(self.players))
        move = super()._deal(dealer, "")
        move["bone"] = None
        return move

    def _own_view(self) -> Own:
        view = super()._own_view()
        if self.judged:
            from inquest.lead.meaning import meanings

            view["meant"] = meanings(self._made("clue"), "space")
        return view
