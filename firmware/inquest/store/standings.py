"""The evening's counts. Counting a game again changes nothing, so a power cut is mended by it."""

from __future__ import annotations

from inquest import names
from inquest.store import documents, phones, roster
from inquest.words import say, say_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.store.player import Player


def ranked() -> list[Player]:
    """All who have played this evening, the best first."""
    return sorted(
        [player for player in roster.load().everyone if player.games],
        key=lambda each: (-each.wins, -each.escapes, each.games, names.alphabetical(each.name)),
    )


def in_words(player: Player) -> list[str]:
    counts = [say("won {wins} of {games}", wins=player.wins, games=player.games)]
    if player.escapes:
        counts.append(
            say_count("got away with it once", "got away with it {count} times", player.escapes)
        )
    return counts


def counted() -> list[int]:
    """The last game and round that are in the standings."""
    return roster.load().counted


def count(mark: list[int], played: list[str], won: list[str], escaped: list[str]) -> None:
    """The names are those of the present game."""
    known = roster.load()
    if known.counted < mark:
        for name in played:
            known.in_game(name).games += 1
        for name in won:
            known.in_game(name).wins += 1
        for name in escaped:
            known.in_game(name).escapes += 1
        known.counted = mark
        roster.save(known)


def new_evening() -> None:
    phones.end_all()
    documents.delete("seen")
    known = roster.load()
    for player in known.everyone:
        player.games = player.wins = player.escapes = 0
    roster.save(known)
