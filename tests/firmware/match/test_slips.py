"""Until the table has seen it, anything can be changed, and no accident answers."""

import pytest

from tests.support.plays import (
    at,
    at_event,
    deception,
    miss,
    moves,
    point,
    singing_bone,
    solution,
    solve,
    to_the_draw,
)
from tests.support.table import LARGE, SMALL, Table


def tap_twice(table, gap_ms):
    """On a panel that takes no time, as in the browser."""
    handheld = table.handheld
    for after_ms in (0, gap_ms):
        handheld.push("ok", after_ms)
        handheld.release("ok", after_ms + 60)
    for _ in range(gap_ms // 10 + 20):
        handheld.run_for(10)
        if handheld.panel.refresh:
            handheld.panel.hurry()
            handheld.chip.wake_at = handheld.now_ms
    table.wait(0)


@pytest.mark.parametrize("gap_ms", [150, 250, 380])
@pytest.mark.parametrize(
    ("start", "before", "after"),
    [
        (singing_bone(), "bone-space", "bone-confirm"),
        (singing_bone(), "singing", "unmasked"),
        (deception(), "pick-confirm", "role"),
    ],
)
def test_a_double_tap_is_one_tap(start, before, after, gap_ms):
    table = at(before, start)
    tap_twice(table, gap_ms)
    assert table.screen == after


def test_two_taps_half_a_second_apart_are_two():
    table = at("bone-hand", singing_bone())
    tap_twice(table, 500)
    assert table.screen == "bone-confirm"


def to_the_fourth_clue(table):
    for _ in range(3):
        table.choose("Next clue")
        table.play_until("board")


def test_back_takes_back_the_last_glass_and_the_count_with_the_time_that_was_left():
    table = at("board", singing_bone())
    to_the_fourth_clue(table)
    table.wait(30_000)
    table.choose("Last timer")
    table.press("back")
    assert {"Clue 4 of 4", "Last timer"} <= set(table.text)
    assert 25_000 < table.handheld.app.match.hourglass.left_ms < 31_000
    table.choose("Last timer", "Accuse", "Count of three")
    table.press("back")
    assert (table.screen, table.text[0]) == ("board", "The last timer")
    table.choose("Accuse", "Count of three")
    table.wait(4000)
    table.press("back")
    assert table.choices == ["Who pointed at whom?"]


def test_later_in_the_last_glass_back_shows_the_evidence_again():
    table = at("board", singing_bone())
    to_the_fourth_clue(table)
    table.choose("Last timer")
    table.wait(25_000)
    table.press("back")
    assert table.screen == "evidence"


def test_back_takes_back_next_round_until_its_draw():
    table = Table(deception())
    to_the_draw(table)
    assert "Talk freely" not in table.words
    table.choose("Draw a tile")
    table.press("back")
    table.press("back")
    assert (table.choices[0], moves(table, "end_round")) == ("Next round", [])
    table.choose("Next round", "Draw a tile")
    table.open_cover()
    table.press("back")
    table.press("back")
    assert (table.screen, len(moves(table, "end_round"))) == ("evidence", 1)


def test_an_event_is_no_part_of_the_view_until_it_is_drawn_and_then_cannot_be_undone(tmp_path):
    table = at_event("deadline", tmp_path)
    assert table.handheld.app.match.view["event"] is None
    table.choose("Draw a tile")
    table.press("back")
    assert "Event drawn: Knock at the door" in table.words
    table.press("back")
    assert len(moves(table, "end_round")) == 1


def test_change_it_after_an_early_showing_lifts_the_marker():
    table = at("desk-spot", deception())
    table.onward()
    table.choose("Enough for now", "Change it")
    assert table.text[0].startswith("Marker 1 of 6")


@pytest.mark.parametrize("tile", range(1, 7))
def test_any_of_six_markers_can_be_changed(tile):
    planned = at("scene", deception())
    table = at("desk-confirm", deception())
    table.choose("Change it")
    table.choose_row(tile - 1)
    before = {mark["tile"]: mark["spot"] for mark in moves(planned, "mark")}
    table.choose_row(before[tile] % 6)
    table.choose("Show the table")
    after = {mark["tile"]: mark["spot"] for mark in moves(table, "mark")}
    assert after == before | {tile: before[tile] % 6 + 1}


def test_the_location_can_be_changed_without_lifting_the_other_markers():
    table = at("desk-confirm", deception())
    table.choose("Change it")
    table.choose_row(1)
    was = table.text[0]
    table.choose("Another location")
    table.choose(next(label for label in table.choices if label != was))
    table.play_until("scene")
    assert was not in table.words
    assert len(moves(table, "mark")) == 6


def test_reopen_asks_before_the_second_tile_is_seen_and_both_markers_can_still_change(tmp_path):
    table = at_event("reopen", tmp_path)
    table.choose("Draw a tile", "Carry it out")
    table.play_until("desk-confirm")
    assert table.choices == ["Draw the second tile", "Change it"]
    table.onward()
    table.play_until("desk-confirm")
    table.choose("Change it")
    assert len([label for label in table.choices if ": " in label]) == 2


def test_a_stray_ok_records_no_empty_event():
    table = Table(deception(events=True, evidence="table", clues="table"))
    to_the_draw(table)
    table.choose("Draw a tile", "Event drawn")
    for _ in range(4):
        table.press("ok")
    assert moves(table, "event") == []
    table.choose("Done", "Go ahead")
    assert len(moves(table, "event")) == 1


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"night": "narrated", "crime": "dealt"},
        {"night": "narrated", "evidence": "table", "crime": "dealt"},
    ],
)
def test_a_pair_that_the_scientist_did_not_enter_cannot_be_corrected(options):
    table = at("scene", deception(**options))
    table.hold("back")
    assert "Correct the solution" not in table.choices


def test_a_correction_begins_on_the_present_pair_and_is_listed():
    table = at("scene", deception(night="narrated", evidence="table"))
    means, clue = solution(table)
    table.menu("Correct the solution")
    table.open_cover()
    assert f"Cy: Means card {means} · Clue card {clue}" in table.words
    table.play_until("scene")
    assert (solution(table), len(moves(table, "crime"))) == ((means, clue), 1)
    assert "the solution (to correct it)" in table.words


def test_a_reveal_can_be_seen_again_until_the_next_deal():
    table = at("winners", singing_bone(scoring=True, rounds=1))
    table.choose("Home")
    table.cut_power()
    table.choose("Last result")
    table.press("back")
    table.press("back")
    assert "It was Cy!" in table.text


def test_the_closing_reveal_steps_back_and_a_finished_game_is_not_in_progress():
    table = at("scene", deception())
    miss(table, "Di")
    solve(table)
    table.play_until("solution")
    table.press("back")
    assert {"The Murderer was", "Cy"} <= set(table.text)
    table.menu("Home")
    assert "Resume" not in table.choices
    table.choose("New game", "Deception", "7 ", "Deal")
    assert table.screen == "study"


def test_a_stopped_game_shows_its_last_reveal_and_cannot_be_played_on():
    table = Table(singing_bone(4))
    point(table, ["Di", "Bo", "Bo"])
    table.choose("Stop here", "Stop", "Last result")
    assert (table.screen, table.choices) == ("revealed", ["Home"])


def test_three_is_not_taken_back_by_a_power_cut():
    table = at("count", singing_bone(scoring=True))
    table.wait(4000)
    table.cut_power()
    table.press("back")
    assert table.choices == ["Who pointed at whom?"]


def test_a_changed_solution_is_listed_as_changed():
    table = at("scene", deception(night="narrated", evidence="table"))
    table.menu("Correct the solution")
    table.open_cover()
    table.press("down")
    table.play_until("scene")
    assert "The Scientist corrected the solution" in table.words


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_the_footer_says_when_back_undoes(board):
    table = at("scene", deception(), board=board)
    assert "Undo" not in table.words
    to_the_draw(table)
    assert "Undo" in table.words
    table = at("board", singing_bone(), board=board)
    while "The last timer" not in table.text:
        table.onward()
    assert "Undo" in table.words
    table.wait(30_000)
    assert "Undo" not in table.words
