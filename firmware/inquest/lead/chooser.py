"""Chooses the space that moves a listener as near to the truth as the voice wants.

The chooser is given the hands, the truth and its own clues, and nothing else.
"""

from __future__ import annotations

from inquest.lead.decoy import lead_astray
from inquest.lead.listener import DOUBT, SURE, Listener

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest.lead.links import Fits, TableLinks
    from inquest.lead.listener import Weights
    from inquest.lead.protocols import Clue

_WEIGHTS = (0, 3, 14)  # of no link, of one that fits a little, and of a strong one
_MOST_REPEATS = 4  # so that a link never weighs nothing
PLAIN = None  # as an aim: to be understood as well as can be


class Chooser:
    def __init__(
        self,
        links: TableLinks,
        hands: list[str],
        murderer: int,
        solution: tuple[int, int] | None = None,
    ) -> None:
        """`murderer` is a seat, from 0. `solution` is a position in each of their rows, from 1.

        Without a solution, all the murderer's cards are true.
        """
        self._links = links
        self.meanwhile: Callable[[], None] = lambda: None  # A large table could miss a tap.
        size = hands[0].split("\n")[0].count("\t") + 1
        self._cards_in_part = 1 if solution else size
        self._listener = Listener(len(hands), size // self._cards_in_part)
        self._hands, self._murderer = len(hands), murderer
        self._hand = range(2 * size * murderer, 2 * size * (murderer + 1))
        places = list(self._hand)
        if solution:
            places = [places[solution[0] - 1], places[size + solution[1] - 1]]
        cards = hands[murderer].replace("\n", "\t").split("\t")
        # Each true card's place and text, and how much more often it was meant than the least.
        self._truth = [(place, cards[place - self._hand[0]], 0) for place in places]
        self._parts = places[0] // self._cards_in_part, places[-1] // self._cards_in_part
        self._theory = self._listener.theory(*self._parts)
        self._marked: list[tuple[str, int]] = []
        self._meant: list[str] = []
        self._heard: list[Fits] = []

    def recall(self, deck: str, clue: Clue) -> None:
        """Takes in a clue that is already on the table."""
        self._hear(self._links.fits(deck, clue[0])[clue[1] - 1], clue)

    def choose(self, tiles: list[tuple[str, str]], aim: int | None) -> Clue:
        """The best unmarked space of these tiles, each given with its deck. It is taken in.

        `aim` is PLAIN, or how far a listener should get from a guess to certainty, in percent.
        """
        spaces = self._open_spaces(tiles)
        merits = [self._merit(fits, aim) for _, fits in spaces]
        clue, fits = spaces[merits.index(max(merits))]
        self._hear(fits, clue)
        return clue

    def choose_with_decoy(self, offers: list[list[tuple[str, str]]]) -> list[Clue]:
        """A clue from each offer of tiles: true if any can be, and all suiting one wrong theory."""
        options = [self._options(tiles) for tiles in offers]
        chosen = lead_astray([[each[1] for each in offer] for offer in options], self._theory)
        return [offer[at][0] for offer, at in zip(options, chosen)]

    def drop(self, among: list[int], aim: int | None) -> int:
        """The clue that the table can best do without. They count from 0, as they were taken in."""
        merits = []
        for clue in among:
            weights, meant = self._weights(self._heard[clue]), self._meant[clue]
            its_weight = weights.get(self._parts[0], 0) + weights.get(self._parts[1], 0)
            belief = self._listener.belief_without(self._theory, its_weight, weights)
            nearness = self._nearness(belief, aim)
            merits.append((self.can_spare(clue), not meant, nearness))
        dropped = among[merits.index(max(merits))]
        self._meant[dropped] = ""
        return dropped

    def can_spare(self, clue: int) -> bool:
        """Whether each half of the solution that has a clue would still have one."""
        meant = self._meant[clue]
        return not meant or self._meant.count(meant) > 1

    def sureness(self) -> int:
        """How far a listener now is from a guess to being certain of the truth, in percent."""
        guess = self._listener.first_guess
        return 100 * (self._listener.beliefs[self._theory] - guess) // (SURE - guess)

    def truth_is_first(self) -> bool:
        beliefs = self._listener.beliefs
        return sum(belief >= beliefs[self._theory] for belief in beliefs) == 1

    def nearest_rival(self) -> int:
        """The innocent seat with the likeliest theory."""
        beliefs = self._listener.beliefs
        size = len(beliefs) // self._hands
        best = [max(beliefs[at : at + size]) for at in range(0, len(beliefs), size)]
        best[self._murderer] = 0
        return best.index(max(best))

    def clue_against(self, seat: int) -> int | None:
        """Of the clues that fit no card of that seat, the first that fits the truth best."""
        strengths = [
            0
            if any(place // len(self._hand) == seat for place in fits)
            else max(fits.get(place, 0) for place, _, _ in self._truth)
            for fits in self._heard
        ]
        return strengths.index(max(strengths)) if any(strengths) else None

    def _open_spaces(self, tiles: list[tuple[str, str]]) -> list[tuple[Clue, Fits]]:
        """The unmarked spaces that fit the truth, or all the unmarked ones if none does."""
        spaces = [
            ((tile, space, self._pointed_at(fits)[1]), fits)
            for deck, tile in tiles
            for space, fits in enumerate(self._links.fits(deck, tile), 1)
            if (tile, space) not in self._marked
        ]
        return [each for each in spaces if each[0][2]] or spaces

    def _options(self, tiles: list[tuple[str, str]]) -> list[tuple[Clue, list[int]]]:
        """Each open space, and for each theory the share of its tile's fit that it has."""
        wholes = {}
        for deck, tile in tiles:
            row = self._links.fits(deck, tile)
            wholes[tile] = self._listener.by_theory(self._weights(*row), len(row) * DOUBT)
        options = []
        for clue, fits in self._open_spaces(tiles):
            own = self._listener.by_theory(self._weights(fits))
            shares = [(fit << 10) // whole for fit, whole in zip(own, wholes[clue[0]])]
            options.append((clue, shares))
        return options

    def _merit(self, fits: Fits, aim: int | None) -> tuple[bool, int]:
        """Short of being plain, it counts most that a space fits another hand too."""
        shared = aim is PLAIN or any(place not in self._hand for place in fits)
        weights, its_weight = self._weights(fits), self._pointed_at(fits)[0]
        belief = self._listener.belief_after(self._theory, its_weight, weights)
        return shared, self._nearness(belief, aim)

    def _pointed_at(self, fits: Fits) -> tuple[int, str]:
        """How well a space fits the truth, and the true card that it fits best."""
        its_weight = most = 0
        meant = ""
        for place, card, repeats in self._truth:
            # A card that was meant before counts for less, which spreads the clues.
            weight = _WEIGHTS[fits.get(place, 0)] * 2 // (2 + repeats)
            its_weight += weight
            if weight > most:
                most, meant = weight, card
        return its_weight, meant

    def _nearness(self, belief: int, aim: int | None) -> int:
        if aim is None:
            return belief
        guess = self._listener.first_guess
        return -abs(guess + (SURE - guess) * aim // 100 - belief)

    def _weights(self, *spaces: Fits) -> Weights:
        self.meanwhile()
        weights: Weights = {}
        for fits in spaces:
            for place in fits:
                part = place // self._cards_in_part
                weights[part] = weights.get(part, 0) + _WEIGHTS[fits[place]]
        return weights

    def _hear(self, fits: Fits, clue: Clue) -> None:
        self._heard.append(fits)
        self._listener.hear(self._weights(fits))
        self._marked.append((clue[0], clue[1]))
        self._meant.append(clue[2])
        times = [self._meant.count(card) for _, card, _ in self._truth]
        self._truth = [
            (place, card, min(count - min(times), _MOST_REPEATS))
            for (place, card, _), count in zip(self._truth, times)
        ]
