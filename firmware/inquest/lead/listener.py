"""What a listener would believe, after hearing some clues, about who did it and with what.

A hand is two rows of cards. A row is one part, where only the murderer is sought, or a part for
each card. A theory is a part from each row of one hand. A clue makes a theory likelier in
proportion to DOUBT plus the weights of its two parts. No loop here knows which theory is true.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    Weights = dict[int, int]  # how well a clue fits a part, for those that it fits at all

SURE = 1 << 16  # All the beliefs add up to about this, so no product outgrows a small integer.
DOUBT = 3  # A clue might have meant anything.


class Listener:
    def __init__(self, hands: int, parts_in_row: int) -> None:
        self._row = parts_in_row
        self._parts = 2 * hands * parts_in_row
        theories = hands * parts_in_row * parts_in_row
        self.first_guess = SURE // theories
        self.beliefs = [self.first_guess] * theories
        self._by_part = [self.first_guess * parts_in_row] * self._parts
        self._total = self.first_guess * theories

    def theory(self, first: int, second: int) -> int:
        """The number of the theory that is made of these two parts."""
        row = self._row
        return (first // (2 * row) * row + first % row) * row + second % row

    def belief_after(self, theory: int, its_weight: int, weights: Weights) -> int:
        """The belief that a theory would have if this clue were heard."""
        return self.beliefs[theory] * (DOUBT + its_weight) * 16 // self._surprise(weights)

    def by_theory(self, clue: Weights, doubt: int = DOUBT) -> list[int]:
        """For each theory, the doubt plus the weights of its two parts."""
        row, weights = self._row, self._for_each_part(clue)
        return [
            doubt + first + second
            for hand in range(0, self._parts, 2 * row)
            for first in weights[hand : hand + row]
            for second in weights[hand + row : hand + 2 * row]
        ]

    def hear(self, clue: Weights) -> None:
        beliefs, row, surprise = self.beliefs, self._row, self._surprise(clue)
        weights = self._for_each_part(clue)
        by_part = self._by_part = [0] * self._parts
        theory = 0
        for hand in range(0, self._parts, 2 * row):
            for first in range(hand, hand + row):
                weight, total = DOUBT + weights[first], 0
                for second in range(hand + row, hand + 2 * row):
                    belief = beliefs[theory] * (weight + weights[second]) * 16 // surprise or 1
                    beliefs[theory] = belief
                    by_part[second] += belief
                    total += belief
                    theory += 1
                by_part[first] = total
        self._total = sum(by_part) // 2

    def belief_without(self, theory: int, its_weight: int, clue: Weights) -> int:
        """The belief that a theory would have if this clue, once heard, were taken away."""
        beliefs = self.beliefs
        total = sum([(belief << 6) // fit for belief, fit in zip(beliefs, self.by_theory(clue))])
        return (beliefs[theory] << 6) // (DOUBT + its_weight) * (SURE >> 9) // ((total >> 9) + 1)

    def _surprise(self, weights: Weights) -> int:
        """Sixteen times the clue's average likelihood, over all theories."""
        total, by_part = self._total * DOUBT, self._by_part
        for part in weights:
            total += by_part[part] * weights[part]
        return total * 16 // SURE + 1

    def _for_each_part(self, clue: Weights) -> list[int]:
        weights = [0] * self._parts
        for part in clue:
            weights[part] = clue[part]
        return weights
