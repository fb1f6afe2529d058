"""Each event is really carried out, and its record replays."""

import pytest

from inquest_tools.records import judge
from inquest_tools.records.story import tell
from tests.support.plays import at_event, deception, miss, moves, to_the_draw, with_event
from tests.support.table import Table


def markers(table):
    return {mark["tile"]: (mark["card"][0], mark["spot"]) for mark in moves(table, "mark")}


def changed_by_carrying_out(table, *choices):
    before = markers(table)
    table.choose("Draw a tile")
    assert "It is late." in table.text
    table.choose("Carry it out")
    while table.screen == "script":
        table.onward()
    table.choose(*choices)
    table.play_until("scene")
    return {
        tile: (before[tile], now) for tile, now in markers(table).items() if now != before[tile]
    }


def test_rethink_moves_one_marker_on_its_own_tile(tmp_path):
    table = at_event("rethink", tmp_path)
    [(was, now)] = changed_by_carrying_out(table).values()
    assert was[0] == now[0]
    assert table.choices[0] == "Presentations"


def test_reopen_replaces_two_general_tiles(tmp_path):
    table = at_event("reopen", tmp_path)
    changed = changed_by_carrying_out(table)
    assert len(changed) == 2
    assert min(changed) >= 3
    assert len({heading for heading, _ in markers(table).values()}) == 6
    assert table.choices[0] == "Presentations"


def test_reinstate_hands_a_badge_back_and_a_tile_is_still_drawn(tmp_path):
    table = at_event("reinstate", tmp_path)
    miss(table, "Bo")
    assert not changed_by_carrying_out(table, "Bo", "Go ahead")
    assert table.choices[0] == "Draw a tile"
    miss(table, "Bo")
    assert judge(table.record)["answers"] == [False, False]


def test_reinstate_with_no_badge_spent_passes_on_to_the_draw(tmp_path):
    table = at_event("reinstate", tmp_path)
    assert not changed_by_carrying_out(table)
    table.play_until("presentation")
    assert len(moves(table, "replace")) == 1


def test_deadline_ends_the_game_a_round_early(tmp_path):
    table = at_event("deadline", tmp_path)
    changed_by_carrying_out(table)
    assert "The last round" in table.text
    table.play_until("solution")
    assert len(moves(table, "end_round")) == 2
    assert judge(table.record)["winners"] == ["Cy", "Flo"]
    assert "Knock at the door" in tell(table.record)


def test_tamper_replaces_the_tile_that_the_accomplice_chose(tmp_path):
    table = at_event("tamper", tmp_path)
    before = markers(table)
    changed_by_carrying_out(table, "5:", "Go ahead")
    table.play_until("presentation")
    assert [tile for tile, now in markers(table).items() if now[0] != before[tile][0]] == [5]


def test_tamper_reads_out_the_tiles_numbers_before_any_eyes_close(tmp_path):
    table = at_event("tamper", tmp_path)
    table.choose("Draw a tile", "Carry it out")
    assert table.screen == "script" and "close your eyes" not in table.words
    assert all(f"{tile}: {markers(table)[tile][0]}" in table.words for tile in (3, 4, 5, 6))


def test_vouch_names_a_player_in_public(tmp_path):
    table = at_event("vouch", tmp_path)
    changed_by_carrying_out(table, "Di", "Go ahead")
    table.choose("Badges")
    assert "Vouched for Di" in table.words


@pytest.mark.parametrize("effect", ["tamper", "vouch"])
def test_an_event_for_a_role_that_is_not_in_play_is_never_drawn(effect, tmp_path):
    files = with_event(effect, tmp_path)
    for seed in range(8):
        table = Table(deception(events=True), seed=seed, files=files)
        assert table.handheld.app.match.round["events"] == [None, None]


def test_a_printed_event_may_do_anything_that_one_can_ask():
    table = Table(deception(events=True, evidence="table", clues="table"))
    to_the_draw(table)
    miss(table, "Bo")
    table.choose("Draw a tile", "Event drawn", "Tile 1", "Tile 4", "Tile 4", "Badge back")
    table.choose("Last round", "Done")
    assert moves(table, "event") == [
        {"do": "event", "replace": [4], "lift": [1], "badge": "Bo", "last": True}
        | {"then_replace": False}
    ]
    table.play_until("solution")
    assert [mark["tile"] for mark in moves(table, "mark")[6:]] == [1, 4]
    assert judge(table.record)["finished"]


@pytest.mark.parametrize("change", [("Tile 3", "Tile 3"), ("Tile 5",)])
def test_an_event_voids_a_replacement_that_was_begun_by_mistake(change):
    table = Table(deception(events=True, evidence="table", clues="table"))
    to_the_draw(table)
    table.choose("Draw a tile", "A scene tile", "Tile 3")
    table.cut_power()
    table.choose("Draw a tile", "Event drawn", *change, "Done")
    table.play_until("presentation")
    assert moves(table, "replace") == []
    assert f"Tile {moves(table, 'mark')[-1]['tile']}" == change[0]


def test_back_does_not_undo_the_first_replacement_once_the_second_tile_is_seen(tmp_path):
    table = at_event("reopen", tmp_path)
    table.choose("Draw a tile", "Carry it out")
    table.play_until("desk-spot")
    table.onward()
    table.choose("Draw the second tile")
    second = table.choices
    table.press("back")
    table.choose("Carry it out")
    table.open_cover()
    assert table.choices == second


def test_a_tile_that_an_event_brings_is_new_before_it_is_marked(tmp_path):
    table = at_event("tamper", tmp_path)
    changed_by_carrying_out(table, "5:", "Go ahead")
    tiles = table.handheld.app.match.view["clues"]
    assert [number for number, tile in enumerate(tiles, 1) if tile["new"]] == [5]


def test_real_tiles_turn_up_one_event_a_round():
    table = Table(deception(events=True, evidence="table", clues="table"))
    to_the_draw(table)
    table.choose("Draw a tile", "Event drawn", "Draw again", "Done", "Draw a tile")
    assert table.screen == "desk-replace"
