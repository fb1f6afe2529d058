"""Which players have a phone. A seat's token is kept only as its digest, so no backup holds it."""

from __future__ import annotations

from inquest.store import documents, roster

KIND = "phones"

edits = 0  # since the boot, so that whoever keeps a copy can tell when it is out of date


def load() -> dict[str, int]:
    """Each player's id, by the digest of their token."""
    return {digest: player for digest, player in documents.load(KIND, [("", 0)]) or ()}


def players() -> list[int]:
    return list(load().values())


def names_in_game() -> list[str]:
    """What the present game calls each player who has a phone."""
    seated = players()
    everyone = roster.load().everyone if seated else []
    return [player.dealt_as for player in everyone if player.id in seated and player.dealt_as]


def add(digest: str, player: int) -> None:
    _store([seat for seat in load().items() if seat[1] != player] + [(digest, player)])


def end(player: int) -> None:
    if player in players():
        _store([seat for seat in load().items() if seat[1] != player])


def end_all() -> None:
    if players():
        _store([])


def _store(seats: list[tuple[str, int]]) -> None:
    global edits
    documents.save(KIND, sorted(seats))
    edits += 1
