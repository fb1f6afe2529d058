"""Finds the wrong theory that a whole scene of true clues could fit best, and those clues."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    Likelihoods = list[int]  # for each theory: how likely a lead would be to mark this space

_EVEN = 64  # the odds of a theory that a clue suits just as well as it suits the truth


def lead_astray(offers: list[list[Likelihoods]], truth: int) -> list[int]:
    """From each offer of spaces, the place of the one that suits the decoy best."""
    odds = [_EVEN] * len(offers[0][0])
    for spaces in offers:
        each = [_against(truth, space) for space in spaces]
        best = map(max, each[0], *each)
        odds = [so_far * now // _EVEN for so_far, now in zip(odds, best)]
    odds[truth] = -1
    decoy = odds.index(max(odds))
    chosen = []
    for spaces in offers:
        merits = [(space[decoy] * _EVEN // space[truth], -space[truth]) for space in spaces]
        chosen.append(merits.index(max(merits)))
    return chosen


def _against(truth: int, space: Likelihoods) -> list[int]:
    true = space[truth]
    return [likelihood * _EVEN // true for likelihood in space]
