"""Sets a case for one player: hands, a murderer, and six clues from which thought can solve it."""

from __future__ import annotations

from inquest.lead.chooser import Chooser
from inquest.lead.decks import SCENES, SONGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest.lead.decks import Decks
    from inquest.lead.links import PackLinks
    from inquest.lead.protocols import Clue
    from inquest.match.dice import Dice

    Draw = Callable[[str, int], list[str]]  # so many cards from a deck

_HELD = 3  # clue cards or general tiles that the device chooses among
_MOST_DEALS = 60  # Only a pack with hardly any links gets this far.
# From the easiest level to the hardest: how sure a listener should be after each clue, as a
# percentage of the way from a guess to certainty. With scenes it must be sure of two cards too.
_AIMS = {
    SONGS: (
        (30, 65, 85, 95, 99, 99),
        (10, 35, 60, 75, 85, 95),
        (5, 15, 35, 50, 60, 70),
        (0, 8, 20, 35, 45, 55),
        (0, 0, 8, 18, 28, 35),
    ),
    SCENES: (
        (15, 40, 70, 90, 95, 99),
        (3, 8, 20, 35, 50, 70),
        (1, 2, 5, 10, 18, 30),
        (0, 0, 1, 3, 6, 12),
        (0, 0, 0, 0, 1, 3),
    ),
}
LEVELS = {"plain": (0, 0, 1, 1, 2), "subtle": (0, 1, 2, 3, 4)}  # of each case, for each voice


class Puzzle:
    """`murderer` and `rival` are seats, from 0. `solution` is as for a Chooser."""

    def __init__(self, hands: list[str], murderer: int, solution: tuple[int, int] | None) -> None:
        self.hands, self.murderer, self.solution = hands, murderer, solution
        self.clues: list[Clue] = []
        self.rival = 0  # the innocent whom the clues fit best
        self.alibi: int | None = None  # the place of a clue that fits none of the rival's cards
        self.flaws = 0  # none in a fair puzzle

    def give_clues(
        self,
        links: list[PackLinks],
        decks: Decks,
        offers: list[list[str]],
        pile: list[str],
        level: int,
    ) -> None:
        """Adds the clues that it lacks: from `offers` for the decks' first, then from the pile."""
        chooser = Chooser(links, decks.evidence, self.hands, self.murderer, self.solution)
        for number, aim in enumerate(_AIMS[decks][level]):
            deck = decks.of_clue(number)
            if number < len(self.clues):
                chooser.recall(deck, self.clues[number])
                continue
            tiles = offers[number] if number < len(offers) else pile[:_HELD]
            clue = chooser.choose([(deck, tile) for tile in tiles], aim)
            self.clues.append(clue)
            if number >= len(offers):
                pile.remove(clue[0])
        self.rival = chooser.nearest_rival()
        self.alibi = chooser.clue_against(self.rival)
        self.flaws = sum(not meant for _, _, meant in self.clues) + (self.alibi is None)
        if not chooser.truth_is_first():
            self.flaws += 2 * len(self.clues)  # worse than all the others together


class Setter:
    """Draws the cards for one case, and deals them again until the puzzle is fair."""

    def __init__(
        self, links: list[PackLinks], decks: Decks, draw: Draw, seats: int, in_row: int
    ) -> None:
        self._links, self._decks, self._seats, self._in_row = links, decks, seats, in_row
        self._evidence = [draw(deck, seats * in_row) for deck in decks.evidence]
        self._offers = [draw(deck, count) for deck, count in decks.first]
        self._pile = draw(decks.tiles[0], len(_AIMS[decks][0]) - len(decks.first) + _HELD - 1)

    def puzzle(self, dice: Dice, level: int) -> Puzzle:
        best = None
        for _ in range(_MOST_DEALS):
            puzzle = self._deal(dice)
            pile = dice.pick(self._pile, len(self._pile))
            puzzle.give_clues(self._links, self._decks, self._offers, pile, level)
            if not best or puzzle.flaws < best.flaws:
                best = puzzle
            if not best.flaws:
                break
        assert best
        return best

    def _deal(self, dice: Dice) -> Puzzle:
        seats, size = self._seats, self._in_row
        rows = [dice.pick(cards, len(cards)) for cards in self._evidence]
        hands = [
            "\n".join(["\t".join(row[seat * size : (seat + 1) * size]) for row in rows])
            for seat in range(seats)
        ]
        solution = (dice.below(size) + 1, dice.below(size) + 1) if self._decks is SCENES else None
        return Puzzle(hands, dice.below(seats), solution)
