"""Ties the names in the present game, which never change, to the players in the roster."""

from __future__ import annotations

from inquest import names
from inquest.store import roster
from inquest.store.player import BENCH, TABLE, seat_name


def deal_in(serial: int, table: list[str]) -> None:
    """Notes whom a new game means by each name.

    It follows the game's first save, and a boot does it again in case of a power cut between them.
    """
    known = roster.load()
    if known.dealt != serial:
        for player in known.everyone:
            player.dealt_as = player.name if player.name in table else ""
        known.dealt = serial
        known.tidy()
    elif roster.is_stored():
        return
    roster.save(known)


def as_now_called(table: list[str]) -> list[str]:
    known = roster.load()
    return [known.in_game(name).name for name in table]


def could_join(table: list[str]) -> list[tuple[str, int]]:
    """Whom the device knows away from this table: what the game would call each, and their id."""
    known = roster.load()
    taken = table + [player.dealt_as for player in known.everyone]
    found = []
    for player in sorted(known.everyone, key=lambda each: names.alphabetical(each.name)):
        if player.dealt_as not in table and not player.is_blank:
            taken.append(player.dealt_as or names.made_distinct(player.name, taken))
            found.append((taken[-1], player.id))
    return found


def names_for_a_newcomer(table: list[str]) -> tuple[str, list[str]]:
    """One that is free, and those that are not."""
    everyone = [player for player in roster.load().everyone if not player.is_blank]
    taken = table + [name for each in everyone for name in (each.name, each.dealt_as) if name]
    number = len(table) + 1
    while names.is_among(seat_name(number), taken):
        number += 1
    return seat_name(number), taken


def enrol(name: str, identity: int) -> None:
    """Notes who joins the game under this name. The id of a newcomer is 0."""
    known = roster.load()
    (known.by_id(identity) or known.in_game(name)).dealt_as = name
    roster.save(known)


def reseat(before: list[str], after: list[str]) -> None:
    """Follows a change of seats, so that the next game begins from it. Nobody else is moved."""
    known = roster.load()
    for name in before:
        if name not in after and known.in_game(name).playing:
            known.in_game(name).place = BENCH
    seated = [known.in_game(name) for name in after]
    for player in seated:
        if player.dealt_as not in before:
            player.place = TABLE
    known.everyone = seated + [player for player in known.everyone if player not in seated]
    known.trim_bench()
    roster.save(known)
