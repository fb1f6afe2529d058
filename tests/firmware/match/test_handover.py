"""Secrets: covers, wipes, second looks, and public frames that tell nothing."""

import itertools

import pytest

from tests.proof.depth import SOAK
from tests.support.plays import at, deception, miss, seal, singing_bone
from tests.support.table import LARGE, NAMES, SMALL, QuickTable


def public_trace(table):
    """All that the rest of the table sees and hears. Behind a cover, that is times and flashes."""
    frames = [
        (reply["now_ms"], reply["refreshes"], reply["private_to"] or reply)
        for reply in table.replies
    ]
    return frames, list(table.handheld.sounds), list(table.handheld.led_changes)


def repeat(table, start, board):
    again = QuickTable(start, board)
    for request in table.requests:
        again.send(request)
    return again


@pytest.mark.parametrize(("night", "board"), [("pass", "magtag"), ("narrated", LARGE)])
def test_singing_bone_looks_the_same_whoever_the_murderer_is(night, board):
    starts = [
        singing_bone(6, {"bone": "Ann", "murderer": name}, scoring=True, night=night)
        for name in NAMES[1:6]
    ]
    table = at("bone-confirm", starts[0], board=board)
    table.play_until("board")
    seal(table, "Bo", "Di")
    table.wait(61_000)
    table.play_until("singing")
    for start in starts[1:]:
        assert public_trace(repeat(table, start, board)) == public_trace(table)


def test_deception_looks_the_same_under_every_assignment_of_roles():
    casts = [
        {"scientist": "Ann", "murderer": murderer, "accomplice": accomplice, "witness": witness}
        for murderer, accomplice, witness in itertools.permutations(NAMES[1:6], 3)
    ]
    starts = [deception(6, cast, accomplice=True, witness=True) for cast in casts]
    table = at("presentation", starts[0])
    assert len(starts) == 60
    # Short of the soak, every fourth, which still gives each player each role.
    for start in starts[1:] if SOAK else [starts[n + n // 4 % 4] for n in range(4, 60, 4)]:
        assert public_trace(repeat(table, start, LARGE)) == public_trace(table)


@pytest.mark.parametrize("evidence", ["device", "table"])
@pytest.mark.parametrize("night", ["pass", "narrated"])
def test_deception_looks_the_same_to_the_end_in_every_kind_of_night(night, evidence):
    options = {"accomplice": True, "witness": True, "events": True}
    options |= {"night": night, "evidence": evidence}
    other = {"scientist": "Ann", "murderer": "Ed", "accomplice": "Bo", "witness": "Cy"}
    table = at("scene", deception(**options), board=SMALL)
    miss(table, "Di")
    table.play_until("last-end")
    again = repeat(table, deception(6, other, **options), SMALL)
    assert public_trace(again) == public_trace(table)


def test_a_tap_does_not_open_a_cover_and_a_hold_does():
    table = at("cover", singing_bone())
    table.press("ok")
    assert table.private_to is None
    table.hold("ok")
    assert table.private_to == "Bo"


def test_a_hand_over_is_one_partial_refresh_and_one_full():
    table = at("cover", singing_bone())
    before = table.refreshes
    table.open_cover()
    assert table.refreshes == {"full": before["full"], "partial": before["partial"] + 1}
    table.choose("Hide it")
    assert table.refreshes == {"full": before["full"] + 1, "partial": before["partial"] + 1}
    assert "Pass to Cy" in table.text


def test_an_untouched_role_is_covered_after_thirty_seconds():
    table = at("role", singing_bone())
    table.wait(29_000)
    assert table.private_to == "Bo"
    table.wait(1500)
    assert {"Pass to Bo", "Secret: opened once"} <= set(table.text)


def test_an_untouched_choice_is_covered_after_two_minutes_and_keeps_its_selection():
    table = at("bone-space", singing_bone())
    table.press("down")
    was = table.reply
    table.wait(119_000)
    assert table.private_to == "Ann"
    table.wait(1500)
    table.open_cover()
    assert (table.choices, table.selected) == (was["choices"], was["selected"])


def test_a_private_list_starts_its_cursor_anywhere():
    rows = {at("pick-means", deception(), seed=seed).selected for seed in range(32)}
    assert rows == {0, 1, 2, 3}


def test_a_second_look_is_listed_in_public():
    table = at("board", singing_bone())
    assert "Extra looks" not in table.words
    table.menu("Look again", "Cy")
    assert "Secret: opened once" in table.text
    table.open_cover()
    assert "Murderer" in table.text
    table.cut_power()
    assert "Extra looks: Cy's role (power cut or reload)" in table.text


def test_nobody_can_look_at_a_role_before_their_turn():
    table = at("pick-clue", deception())
    table.hold("back")
    assert "Look again" not in table.choices
    table.choose("Back to the game")
    table.play_until("role")
    table.onward()
    table.menu("Look again")
    assert table.choices == ["Bo"]


def test_a_reminder_lap_visits_everyone_and_is_listed_too():
    table = at("board", singing_bone())
    table.menu("Look again", "Everyone in turn")
    first = len(table.replies)
    table.play_until("board")
    owners = [reply["private_to"] for reply in table.replies[first:] if reply["private_to"]]
    assert owners == [*NAMES[1:7], "Ann"]
    assert "Extra looks: every role (reminder)" in table.text


def test_a_reminder_lap_takes_no_accusation_and_can_be_stopped():
    table = at("scene", deception())
    table.menu("Look again", "Everyone in turn")
    table.hold("back")
    assert "Accuse" not in table.choices
    table.choose("Stop the reminders")
    assert table.screen == "scene"


@pytest.mark.parametrize(
    ("start", "desk"), [(singing_bone(), "bone-hand"), (deception(), "desk-location")]
)
def test_the_look_that_follows_straight_on_from_the_leads_role_is_counted(start, desk):
    table = at(desk, start)
    table.press("back")
    table.press("ok")
    assert "Secret: opened once" in table.text
