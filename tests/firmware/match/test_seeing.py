"""The clues are beside the cards, wherever cards are studied or chosen."""

import pytest

from inquest_tools.image import pack_files
from tests.support.plays import at, deception, moves, singing_bone, to_the_draw
from tests.support.table import LARGE, SMALL, Table, game


def marked(table):
    return [clue["words"] for clue in table.handheld.app.match.view["clues"] if clue["marked"]]


def cards(table, *names):
    hands = moves(table, "deal")[0]["hands"]
    return [card for name in names or hands for row in hands[name] for card in row]


def shows(table, words):
    return not [each for each in words if each not in table.words]


def at_clue(number, **setting):
    table = at("board", singing_bone(scoring=True), **setting)
    for _ in range(number - 1):
        table.choose("Next clue")
        table.play_until("board")
    return table


def test_seven_players_cards_and_all_four_clues_are_one_screen_when_studying_and_sealing():
    table = at_clue(4)
    table.choose("Evidence")
    assert len(marked(table)) == 4
    assert shows(table, cards(table) + marked(table))
    table.choose("Close", "Seal", "Bo")
    table.open_cover()
    assert shows(table, cards(table, "Cy", "Di", "Ed", "Flo", "Gus") + marked(table))


@pytest.mark.parametrize("players", [4, 12])
def test_the_markers_are_in_view_at_every_step_of_an_accusation(players):
    table = at("scene", deception(players))
    for label in ("Evidence", "Accuse", "Bo", "Let the device judge", "Di", None, None):
        table.choose(label or table.choices[0])
        assert table.screen == "accuse-who" or shows(table, marked(table)), table.screen
    assert table.screen == "accuse-confirm"


def test_on_the_small_panel_the_clues_are_at_most_one_press_from_the_cards():
    table = at("scene", deception(10), board=SMALL)
    table.press("back")
    if not shows(table, marked(table)):
        table.press("up")
    assert shows(table, marked(table))


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_up_and_down_step_through_the_hands_and_an_accusation_begins_there(board):
    table = at("scene", deception(), board=board)
    table.choose("Evidence", "Look closer")
    for name, other in (("Bo", "Cy"), ("Cy", "Di"), ("Di", "Cy")):
        assert shows(table, cards(table, name))
        assert not shows(table, cards(table, other))
        table.press("down")
    table.press("up")
    table.press("ok")
    assert "Di" not in table.choices
    table.choose("Bo")
    table.play_until("answer")
    assert [(move["by"], move["accused"]) for move in moves(table, "accuse")] == [("Bo", "Di")]


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_the_scene_flags_the_new_tile_and_names_the_one_dropped(board):
    table = Table(deception(), board)
    to_the_draw(table)
    table.choose("Draw a tile")
    table.play_until("scene")
    tile = moves(table, "replace")[0]["tile"]
    old = next(mark for mark in moves(table, "mark") if mark["tile"] == tile)
    assert f"Replaced: {old['card'][0]} ({old['card'][old['spot']]})" in table.read_all()
    clues = table.handheld.app.match.view["clues"]
    assert [clue["new"] for clue in clues] == [each == tile for each in range(1, 7)]


def test_the_scientist_sees_every_spot_and_the_markers_so_far_in_one_place():
    table = at("desk-spot", deception())
    table.onward()
    table.choose("All tiles")
    planned = table.words
    table.choose("Close", table.replies[-2]["choices"][0])
    table.play_until("scene")
    assert all(words in planned for mark in moves(table, "mark") for words in mark["card"])


@pytest.mark.parametrize(
    ("start", "screen"), [(singing_bone(), "bone-hand"), (deception(), "desk-mark")]
)
def test_on_the_small_panel_nothing_is_chosen_by_its_heading_alone(start, screen):
    table = at(screen, start, board=SMALL)
    seen = table.words
    table.press("ok")
    assert all(space in seen for space in table.choices[:6])


def test_tiles_that_share_a_heading_can_be_told_apart(tmp_path):
    spaces = ",".join(f"space{n}" for n in range(1, 7))
    rows = [f"location,Where,{','.join(f'Place {n}{at}' for at in 'abcdef')}" for n in range(4)]
    (tmp_path / "where.csv").write_text("\n".join([f"deck,text,{spaces}", *rows]))
    table = at("desk-location", deception(), files=pack_files([str(tmp_path / "where.csv")], None))
    assert sorted(table.choices[:4]) == [f"Where (Place {n}a)" for n in range(4)]


def test_a_player_picking_a_pair_can_see_the_other_hands():
    table = at("pick-clue", deception())
    table.choose("Other hands")
    assert table.private_to == "Bo"
    assert shows(table, cards(table))


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_the_scene_stays_on_the_glass_through_a_sleep(board):
    table = at("scene", deception(), board=board)
    words = marked(table)
    table.choose("Accuse")
    table.wait(700_000)
    assert (table.screen, table.handheld.asleep) == ("asleep", True)
    assert shows(table, [*words, "Asleep"])


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_so_do_a_cold_cases_clues_with_no_choice_that_a_sleeper_cannot_make(board):
    table = at("case-clue", game("cold-case", 1), board=board)
    table.choose("See the evidence")
    words = marked(table)
    table.wait(700_000)
    assert shows(table, [*words, "Asleep"]) and "Next page" not in table.words


def test_holding_the_up_button_shows_the_clues_and_keeps_the_place():
    table = at("scene", deception(), board=SMALL)
    table.choose("Evidence")
    table.press("down")
    table.hold("up")
    assert shows(table, marked(table))
    table.press("back")
    assert table.choices[table.selected] == "Close"


def test_the_last_seconds_are_counted_one_by_one():
    table = at("board", singing_bone(glass_s=20))
    display, readings = table.handheld.app.display, []
    table.handheld.panel.on_refresh.append(lambda _: readings.append(display.page.screen.clock[0]))
    table.wait(22_000)
    assert readings == [10, 5, 4, 3, 2, 1, 0]
