"""Each game has a name of its own in each language, and keeps its published title beside it."""

import pytest

from inquest.games.registry import GAMES
from inquest.words import say, with_english
from inquest_tools.languages.codes import translated
from inquest_tools.languages.speaking import speaking
from inquest_tools.records import story
from tests.support.moves import record


@pytest.mark.parametrize("language", translated())
def test_every_game_is_named_in_the_language(language):
    with speaking(language):
        for game in GAMES:
            assert say(game.title) != game.title
            assert with_english(game.title).startswith(say(game.title))
            assert game.title in with_english(game.title)


def test_a_story_is_headed_with_both_names_only_where_they_differ():
    played = record("deception", [])
    assert story.tell(played).startswith("Deception\n")
    with speaking("de"):
        assert story.tell(played).startswith("Täuschung (Deception)\n")
