"""Deception's narrated night: one lap of roles, and a Murderer who picks with all eyes closed."""

from pathlib import Path

import pytest

from tests.support.plays import at, at_event, deception, moves, solution
from tests.support.table import LARGE, SMALL, Table

EVERY_ROLE = {"accomplice": True, "witness": True, "night": "narrated"}
FROM_RELEASE_2 = Path(__file__).parents[2] / "proof/format2/narrated-night/game"


def lines_read(table, until):
    """Each line of a script, which must wait out its pause before it offers a way on."""
    lines = []
    while table.screen != until:
        assert (table.screen, table.choices) == ("script", [])
        lines.append(table.handheld.app.display.page.screen.aloud)
        table.wait(4000)
        assert table.choices == []
        table.wait(1500)
        table.press("ok")
    return lines


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_ten_players_reach_the_scene_in_forty_presses_and_nobody_picks_on_the_lap(board):
    table = Table(deception(10, **EVERY_ROLE), board)
    table.play_until("solution-entry")
    table.choose("2 ")
    table.choose("4 ")
    table.play_until("scene")
    presses = [request for request in table.requests if "wait" not in request]
    pages_turned = sum(reply["screen"] == "study" for reply in table.replies) - 1
    assert len(presses) - pages_turned <= 40
    assert not [reply for reply in table.replies if reply["screen"].startswith("pick")]
    assert solution(table) == (2, 4)


def test_the_study_numbers_the_cards_that_the_murderer_will_hold_up():
    table = Table(deception(**EVERY_ROLE))
    means, clues = moves(table, "deal")[0]["hands"]["Cy"]
    words = table.read_all()
    assert "remember their numbers" in words
    assert f"3 {means[2]}" in words and f"1 {clues[0]}" in words
    table.play_until("solution-entry")
    assert table.choices == [f"{number} {card}" for number, card in enumerate(means, 1)]


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_a_table_that_skipped_the_study_can_still_learn_its_numbers(board):
    table = at("cover", deception(**EVERY_ROLE), board=board)
    table.press("back")
    assert table.screen == "study"
    table.play_until("role")
    means, clues = moves(table, "deal")[0]["hands"]["Bo"]
    on_the_card = f"3 {means[2]}" in table.words and f"4 {clues[3]}" in table.words
    assert on_the_card or (board == SMALL and "Hide this, then find" in table.words)
    table.choose("Hide it")
    table.press("back")
    assert table.screen == "cover"
    table.menu("Evidence")
    assert f"3 {means[2]}" in table.read_all()


def test_the_scientist_may_correct_a_misread_sign():
    table = at("scene", deception(**EVERY_ROLE))
    table.menu("Correct the solution")
    table.open_cover()
    table.choose("1 ", "3 ", "It is right")
    assert solution(table) == (1, 3)


def test_a_save_from_the_middle_of_the_old_narrated_night_finishes_it_as_it_began():
    table = Table(files={"data/game": FROM_RELEASE_2.read_bytes()})
    assert "Pass to Di" in table.text
    table.play_until("solution")
    seen = [reply["screen"] for reply in table.replies]
    assert "pick-means" in seen and "show-solution" in seen and "solution-entry" not in seen


@pytest.mark.parametrize(("effect", "role"), [("vouch", "Witness"), ("tamper", "Accomplice")])
def test_an_event_closes_and_opens_eyes_in_separate_steps(effect, role, tmp_path):
    table = at_event(effect, tmp_path)
    table.choose("Draw a tile", "Carry it out")
    asleep, woken = lines_read(table, "event-" + effect)[-2:]
    assert asleep == "Everyone, close your eyes."
    assert woken.startswith(f"{role}, open your eyes")
    table.choose_row(1)
    table.choose("Go ahead")
    assert lines_read(table, "scene")[:2] == [
        f"{role}, close your eyes.",
        "Everyone, open your eyes.",
    ]
    assert len(moves(table, "event")) == 1
