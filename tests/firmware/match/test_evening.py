"""An evening's deals, at the table."""

from tests.support.plays import deception, moves, solve
from tests.support.table import Table


def means_dealt(table):
    return {card for hand in moves(table, "deal")[-1]["hands"].values() for card in hand[0]}


def test_twelve_players_see_no_card_twice_even_after_a_power_cut():
    table = Table(deception(12))
    first = means_dealt(table)
    second = means_dealt(Table(deception(12), files={"data/seen": table.data["data/seen"]}))
    assert len(first | second) == 88


def test_a_new_evening_shuffles_every_card_back():
    table = Table(deception(4))
    table.play_until("scene")
    solve(table)
    table.play_until("solution")
    assert "data/seen" in table.data
    table.choose("Home", "Standings", "New evening", "Clear them")
    assert not [path for path in table.data if "seen" in path]
