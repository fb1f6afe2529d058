"""Fresh deals for the blind trial, with the clues that the firmware gives for them."""

import random
from collections.abc import Iterator
from typing import NamedTuple

from inquest.lead.bone import sing
from inquest.lead.decks import SCENES, SONGS, Decks
from inquest.lead.links import PackLinks
from inquest.lead.protocols import Clue
from inquest.lead.puzzle import LEVELS, Setter
from inquest.lead.scientist import Scientist
from inquest.match.dice import Dice
from inquest_tools.links.loader import deck_file
from inquest_tools.packs import Pack

SEATS = "ABCDEF"
DECKS = {"singing-bone": SONGS, "deception": SCENES}
_IN_ROW = {SONGS: 3, SCENES: 4}


class Deal(NamedTuple):
    hands: list[str]  # as the device holds them
    murderer: int
    picks: tuple[int, int] | None  # with Deception's decks, the places of the means and the clue
    clues: list[Clue]  # as they stand at the end
    first_round: list[Clue] | None = None

    @property
    def solution(self) -> list[str]:
        rows = self.hands[self.murderer].split("\n")
        return [row.split("\t")[at - 1] for row, at in zip(rows, self.picks or (), strict=False)]

    @property
    def answer(self) -> str:
        return ", ".join([SEATS[self.murderer], *self.solution])


class TrialDealer:
    def __init__(self, pack: Pack, chance: random.Random) -> None:
        self._pack, self._chance = pack, chance
        self._links = [PackLinks(deck_file(pack))]

    def games(self, game: str, voice: str, count: int) -> list[Deal]:
        play = self._singing_bone if game == "singing-bone" else self._deception
        return [play(voice) for _ in range(count)]

    def cases(self, game: str, voice: str, count: int) -> Iterator[Deal]:
        """Cold Cases with that game's decks, in the order of one run after another."""
        decks, levels = DECKS[game], LEVELS[voice]
        for number in range(count):
            setter = Setter(self._links, decks, self._draw, len(SEATS), _IN_ROW[decks])
            case = setter.puzzle(Dice(self._chance.randbytes(8)), levels[number % len(levels)])
            yield Deal(case.hands, case.murderer, case.solution, case.clues)

    def _singing_bone(self, voice: str) -> Deal:
        hands, murderer = self._hands(SONGS), self._chance.randrange(len(SEATS))
        pile = self._draw("song", 6)
        clues: list[Clue] = []
        for _ in range(4):
            clues.append(sing(self._links, hands, murderer, voice, clues, pile[:3]))
            pile.remove(clues[-1][0])
        return Deal(hands, murderer, None, clues)

    def _deception(self, voice: str) -> Deal:
        hands, murderer = self._hands(SCENES), self._chance.randrange(len(SEATS))
        picks = self._chance.randint(1, 4), self._chance.randint(1, 4)
        (cause,), general = self._draw("cause", 1), self._draw("scene", 6)
        case = self._links, hands, murderer, picks, voice
        first = Scientist(*case).lay(cause, self._draw("location", 4), general[:4])
        scene = first[:]
        for round_, drawn in enumerate(general[4:], 2):
            for tile, clue in Scientist(*case, round_).replace(scene, [drawn]):
                scene[tile - 1] = clue
        return Deal(hands, murderer, picks, scene, first)

    def _draw(self, deck: str, count: int) -> list[str]:
        return ["\t".join(card) for card in self._chance.sample(self._pack.decks[deck], count)]

    def _hands(self, decks: Decks) -> list[str]:
        piles = [self._draw(deck, _IN_ROW[decks] * len(SEATS)) for deck in decks.evidence]
        return [
            "\n".join("\t".join(pile[seat :: len(SEATS)]) for pile in piles)
            for seat in range(len(SEATS))
        ]
