"""Where the networks' names and keys are kept, and how the board's own and its code are made."""

from __future__ import annotations

import hashlib

HOME_NETWORK = "wifi"  # a document, which `inquest wifi` writes
SETTING = "table_view"  # False when off; when on, a ticket, or True until one is drawn

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that passes for another
_IN_NAME = 4
LENGTH = _IN_NAME + 10
_IN_CODE = 6


def ticket(noise: bytes) -> str:
    """The end of a network's name, then its key."""
    return "".join([_LETTERS[byte % len(_LETTERS)] for byte in noise[:LENGTH]])


def is_ticket(value: object) -> bool:
    return isinstance(value, str) and len(value) == LENGTH and not value.strip(_LETTERS)


def name_and_key(drawn: str) -> tuple[str, str]:
    return "Inquest-" + drawn[:_IN_NAME], drawn[_IN_NAME:]


def table_code(drawn: str) -> str:
    """What a phone needs to take a seat. It lasts as long as the ticket, but hides it."""
    return ticket(hashlib.sha256(b"code " + drawn.encode()).digest())[:_IN_CODE]
