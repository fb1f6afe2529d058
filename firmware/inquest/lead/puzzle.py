"""Sets a case for one player: hands, a murderer, and six clues from which thought can solve it."""

from __future__ import annotations

from inquest.lead.chooser import Chooser
from inquest.lead.decks import SCENES, SONGS
from inquest.lead.links import for_hands

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest.lead.decks import Decks
    from inquest.lead.links import PackLinks, TableLinks
    from inquest.lead.protocols import Clue
    from inquest.match.dice import Dice

    Draw = Callable[[str, int], list[str]]  # so many cards from a deck
    # The tiles on offer for each of the decks' first clues, and a pile for the others.
    Tiles = tuple[list[list[str]], list[str]]

_HELD = 3  # clue cards or general tiles that the device chooses among
_CRIMES = 8  # that are tried on the same hands
_DEALS = 12  # Only a pack with hardly any links gets this far.
_FUSSY_DEALS = 6  # After these, any puzzle will do in which the truth comes first.
# From the easiest level to the hardest: how sure a listener should be after each clue, as a
# percentage of the way from a guess to certainty. With scenes it must be sure of two cards too.
_AIMS = {
    SONGS: (
        (40, 75, 90, 97, 99, 99),
        (20, 50, 75, 88, 95, 99),
        (10, 30, 55, 72, 82, 88),
        (3, 12, 28, 42, 52, 60),
        (0, 3, 12, 24, 34, 42),
    ),
    SCENES: (
        (10, 30, 55, 70, 85, 95),
        (4, 12, 30, 45, 65, 80),
        (2, 6, 15, 28, 42, 55),
        (1, 3, 7, 15, 25, 35),
        (0, 1, 3, 8, 14, 20),
    ),
}
_CHECKED = 3  # After the fourth clue a listener must be most of the way to the aim.
LEVELS = {"plain": (0, 0, 1, 1, 2), "subtle": (0, 1, 2, 3, 4)}  # of each case, for each voice


class Puzzle:
    """`murderer` and `rival` are seats, from 0. `solution` is as for a Chooser."""

    def __init__(self, hands: list[str], murderer: int, solution: tuple[int, int] | None) -> None:
        self.hands, self.murderer, self.solution = hands, murderer, solution
        self.clues: list[Clue] = []
        self.rival = 0  # the innocent whom the clues fit best
        self.alibi: int | None = None  # the place of a clue that fits none of the rival's cards
        self.fair = False  # with every clue out, a listener ranks the truth strictly first

    def give_clues(
        self, links: TableLinks, decks: Decks, tiles: Tiles, level: int, fussy: bool = False
    ) -> None:
        """Adds the clues that it lacks.

        If `fussy`, it gives up, and is not fair, unless every clue is true, they keep near their
        aims, and one of them rules the rival out.
        """
        chooser = Chooser(links, self.hands, self.murderer, self.solution)
        offers, pile = tiles[0], tiles[1][:]
        for number, aim in enumerate(_AIMS[decks][level]):
            deck = decks.of_clue(number)
            if number < len(self.clues):
                chooser.recall(deck, self.clues[number])
                continue
            held = offers[number] if number < len(offers) else pile[:_HELD]
            clue = chooser.choose([(deck, tile) for tile in held], aim)
            self.clues.append(clue)
            if number >= len(offers):
                pile.remove(clue[0])
            lagging = number == _CHECKED and 4 * chooser.sureness() < 3 * aim
            if fussy and (lagging or not clue[2]):
                return
        self.rival = chooser.nearest_rival()
        self.alibi = chooser.clue_against(self.rival)
        self.fair = chooser.truth_is_first() and not (fussy and self.alibi is None)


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
        decks, size = self._decks, self._in_row
        for deal in range(_DEALS):
            hands = self._hands(dice)
            links = for_hands(self._links, decks.evidence, hands)
            for _ in range(_CRIMES):
                solution = (dice.below(size) + 1, dice.below(size) + 1) if decks is SCENES else None
                puzzle = Puzzle(hands, dice.below(self._seats), solution)
                tiles = self._offers, dice.pick(self._pile, len(self._pile))
                puzzle.give_clues(links, decks, tiles, level, deal < _FUSSY_DEALS)
                if puzzle.fair:
                    return puzzle
        return puzzle

    def _hands(self, dice: Dice) -> list[str]:
        rows, size = [dice.pick(cards, len(cards)) for cards in self._evidence], self._in_row
        return [
            "\n".join(["\t".join(row[seat * size : (seat + 1) * size]) for row in rows])
            for seat in range(self._seats)
        ]
