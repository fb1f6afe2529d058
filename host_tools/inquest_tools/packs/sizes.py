"""How many cards the games take from each deck, and what to say of a deck that has fewer."""

from collections.abc import Iterator

from inquest_tools.games.registry import DECKS
from inquest_tools.packs.pack import Pack
from inquest_tools.text.terminal import counted


def most_needed(deck: str) -> int:
    return DECKS[deck].most


def is_mixed(deck: str, count: int) -> bool:
    """Whether a deck is too small to play alone, and so is mixed into the built-in one."""
    return count < DECKS[deck].fewest


def size_problem(deck: str, count: int) -> str | None:
    """Why the deck does not play alone. That is no error."""
    if not is_mixed(deck, count):
        return None
    return (
        f"deck '{deck}' has {counted(count, 'card')}, so it is mixed into the built-in deck; "
        f"with {DECKS[deck].fewest} or more it would play alone"
    )


def size_warnings(pack: Pack) -> Iterator[str]:
    for name, cards in pack.decks.items():
        deck = DECKS[name]
        if problem := size_problem(name, len(cards)):
            yield problem
        elif len(cards) < deck.most and deck.reach:
            yield (
                f"deck '{name}' has {counted(len(cards), 'card')}, {deck.reach(len(cards))}; add "
                f"{deck.most - len(cards)} to serve every game, or the device tops it up from the "
                "standard pack"
            )
