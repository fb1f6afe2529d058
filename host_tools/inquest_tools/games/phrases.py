"""What the stories share, and the card text of a move, which may be absent or malformed."""

from collections.abc import Iterable, Iterator
from typing import TypeGuard

from inquest.words import joined, phrase, say
from inquest_tools.games.record import Move, Token

_PLACES = {"space": phrase("space {number}"), "spot": phrase("spot {number}")}

Hand = list[list[str]]  # two rows: possessions and environments, or means and clues


def indented(lines: Iterable[str]) -> Iterator[str]:
    return (f"  {line}" for line in lines)


def card_text(move: Move, index: int | None) -> str | None:
    """A part of the move's card: its heading at 0, then its spaces."""
    card = move.get("card")
    if _is_texts(card) and index is not None and index < len(card) and card[index].strip():
        return card[index]
    return None


def token(move: Move, key: Token) -> str | None:
    """Where a token or marker went: `I last heard: Creaking`, or else `space 2`."""
    heading, position = card_text(move, 0), move[key]
    place = card_text(move, position) or (say(_PLACES[key], number=position) if position else None)
    if heading and place:
        return say("{heading}: {space}", heading=heading.rstrip(":"), space=place)
    return heading or place


def meaning(move: Move) -> Iterator[str]:
    """What the device meant by a clue. Nothing for a person's, or where the record does not say."""
    card = move.get("meant", "")
    if card is None:
        yield say("Nothing fitted.")
    elif card and isinstance(card, str):
        yield say("It meant: {card}.", card=card)


def hands(deal: Move, holders: list[str]) -> dict[str, Hand]:
    dealt = deal.get("hands")
    if not isinstance(dealt, dict):
        return {}
    return {name: dealt[name] for name in holders if _is_hand(dealt.get(name))}


def evidence(dealt: dict[str, Hand], labels: tuple[str, str]) -> Iterator[str]:
    if dealt:
        yield say("The evidence:")
    name_width = max(map(len, dealt), default=0)
    label_width = max(map(len, labels))
    for name, hand in dealt.items():
        for holder, label, cards in zip((name, ""), labels, hand, strict=True):
            yield f"  {holder:{name_width}}  {label:{label_width}}  {joined(cards)}"


def _is_texts(value: object) -> TypeGuard[list[str]]:
    return isinstance(value, list) and all(isinstance(text, str) for text in value)


def _is_hand(value: object) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(map(_is_texts, value)) and all(value)
