"""On real deals, no suspect's role can be told from its ink, its shape or its presses."""

import pytest

from tests.firmware.render.glass import NAMES, pictures
from tests.support.abroad import abroad
from tests.support.plays import FULL_CAST
from tests.support.table import LARGE, SMALL, WIDEST_NAMES, Table, game

EVERY_ROLE = {"accomplice": True, "witness": True}
NIGHTS = {
    "passed round": EVERY_ROLE,
    "quick": EVERY_ROLE | {"crime": "dealt"},
    "narrated": EVERY_ROLE | {"night": "narrated"},
    "real cards": EVERY_ROLE | {"evidence": "table", "crime": "dealt"},
}
NAMED = pytest.mark.parametrize("names", [NAMES, WIDEST_NAMES], ids=["usual", "widest"])


def role_cards(start, board, files, kind=Table):
    """The ink, the choices and the drawn words of each suspect's role, as the lap shows them."""
    table, cards = kind(start, board, files=files), {}
    while len(cards) < len(start["players"]) - 1:
        table.onward()
        if table.screen == "role":
            frame = table.handheld.app.display.canvas.frame
            ink = sum(8 - byte.bit_count() for byte in frame)
            cards[table.private_to] = ink, table.choices, table.text
    return cards


def assert_alike(cards):
    inks = [ink for ink, _, _ in cards.values()]
    assert max(inks) <= 1.1 * min(inks), inks
    assert all(choices == ["Hide it"] for _, choices, _ in cards.values())


def deception(names, night):
    return game("deception", names[:6], dict(zip(FULL_CAST, names, strict=False)), **NIGHTS[night])


@NAMED
@pytest.mark.parametrize("night", NIGHTS)
@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_every_suspect_in_deception_has_the_same_ink_within_a_tenth(board, night, names):
    assert_alike(role_cards(deception(names, night), board, pictures(board)))


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_that_holds_with_no_pictures(board):
    assert_alike(role_cards(deception(NAMES, "quick"), board, None))


def test_that_holds_in_the_taller_type_of_chinese():
    start = deception(WIDEST_NAMES, "real cards")
    assert_alike(role_cards(start, SMALL, None, abroad("zh", "standard")))


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_the_murderer_in_singing_bone_has_an_innocents_ink_within_a_tenth(board):
    assert_alike(role_cards(game("singing-bone", WIDEST_NAMES[:4]), board, pictures(board)))


@pytest.mark.parametrize("night", [night for night in NIGHTS if night != "narrated"])
def test_the_small_panel_tells_every_role_what_to_do(night):
    cards = role_cards(deception(NAMES, night), SMALL, pictures(SMALL))
    advice = ["pair", "You win if", "These two are guilty", "Find the", "Find the"]
    for words, (_, _, text) in zip(advice, cards.values(), strict=True):
        assert words in " ".join(text)
