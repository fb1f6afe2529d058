"""The host's registry of games."""

import runpy

import pytest

from inquest.games import registry as games
from inquest_tools.games import registry
from inquest_tools.games.registry import DECKS, GAMES


def test_a_game_that_only_the_device_has_fails_loudly(monkeypatch):
    monkeypatch.setitem(games.GAMES_BY_NAME, "snap", None)
    with pytest.raises(LookupError, match="the host has no game 'snap'"):
        runpy.run_path(registry.__file__)


def test_no_two_games_bring_the_same_deck():
    assert [deck.name for game in GAMES.values() for deck in game.decks] == list(DECKS)
