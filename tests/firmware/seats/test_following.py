"""What the TV and the phones are told as a game goes on, so that nobody needs the handheld."""

import pytest

from tests.firmware.seats.test_playing import sing
from tests.firmware.table_view.test_content import notices, tokens
from tests.support.phones import in_play, join, place_markers, with_phones
from tests.support.plays import at_event, deception, singing_bone
from tests.support.table import game
from tests.support.table_view import BroadcastTable


def stands_out(phone):
    return [each["label"] for each in phone.view["choices"] if each["tone"] != "plain"]


def at_the_locking():
    table, phones = in_play(singing_bone(4, scoring=True))
    for _ in range(4):
        sing(phones["Ann"])
    phones["Ann"].choose("Last", "Accuse", "Count of three")
    return table, phones


def at_the_count():
    table, phones = at_the_locking()
    for by, accused in (("Bo", "Di"), ("Cy", "Di"), ("Di", "Cy")):
        phones[by].choose(accused, "Lock it")
    return table, phones


def test_the_bone_is_told_who_has_yet_to_lock_and_then_that_it_is_their_turn():
    _, phones = at_the_locking()
    bone = phones["Ann"]
    phones["Bo"].choose("Cy", "Lock it")
    assert "Waiting for Cy and Di." in bone.words and "Cy and Di" in phones["Bo"].words
    assert (bone.your_turn, stands_out(bone)) == (False, [])
    for name in ("Cy", "Di"):
        phones[name].choose("Bo", "Lock it")
    assert (bone.your_turn, stands_out(bone)) == (True, ["Count of three"])
    assert not phones["Bo"].your_turn


def test_one_announcement_has_every_beat_of_the_count_and_lasts_until_the_pointing():
    table, phones = at_the_count()
    phones["Ann"].choose("Count of three")
    count = table.view["announcement"]
    assert (count["kind"], count["lines"]) == ("count", ["One", "Two", "Three. Point!"])
    table.wait(5000)
    assert table.view["announcement"] == count
    phones["Ann"].choose("Who pointed at whom?")
    assert table.view["announcement"] is None


def test_each_step_of_the_bones_reveal_is_their_turn_and_changes_the_tv():
    table, phones = at_the_count()
    bone = phones["Ann"]
    bone.choose("Count of three")
    table.wait(5000)
    shown = {}
    for step in ("Who pointed", "It is right", "Name the murderer", "See the clues", "Scores"):
        assert bone.your_turn and not phones["Bo"].your_turn
        bone.choose(step)
        shown[step] = table.view["announcement"]
    assert shown["Name the murderer"]["title"] == "It was Cy!"
    assert shown["See the clues"]["title"] == "The clues were about Cy"
    assert all(tile["words"] in shown["See the clues"]["lines"][0] for tile in table.view["tiles"])
    assert shown["Scores"]["title"] == table.text[0]
    ranked = [line.split(" · ") for line in shown["Scores"]["lines"]]
    assert [words for line in ranked for words in line] == table.text[2:10]


@pytest.mark.parametrize(
    ("name", "onward"), [("deception", "First marker"), ("singing-bone", "First clue")]
)
def test_when_the_device_leads_its_next_step_stands_out(name, onward):
    _, phones = in_play(game(name, 4, device_leads=True))
    assert stands_out(phones["Bo"]) == [onward]


def test_nothing_stands_out_for_a_player_who_is_only_listening():
    _, phones = in_play(singing_bone(4))
    assert (phones["Bo"].choices, stands_out(phones["Bo"])) == (["My role"], [])
    _, phones = in_play(deception(4))
    assert (phones["Bo"].choices, stands_out(phones["Bo"])) == (["Accuse", "My role"], [])


def test_cards_say_which_kind_they_are_in_an_accusation_and_in_the_solution():
    table, phones = in_play(deception(4))
    place_markers(phones["Ann"])
    phones["Bo"].choose("Accuse", "Di")
    assert phones["Bo"].view["card_kind"] == 0
    phones["Bo"].onward()
    assert (phones["Bo"].screen, phones["Bo"].view["card_kind"]) == ("accuse-clue", 1)
    table.play_until("solution")
    assert table.handheld.app.display.page.screen.rows[0].lead == "Means\tClue"


def test_in_a_mixed_night_the_tv_sends_a_player_without_a_phone_to_the_handheld():
    table, _ = with_phones(singing_bone(4), ["Ann", "Bo", "Cy"])
    table.choose("Begin the night")
    night = table.view["night"]
    assert night["title"] == "It is Di's turn on the handheld"
    assert night["line"].startswith("Everyone else")


def test_a_narrated_night_calls_the_lead_to_the_handheld_once_all_have_their_roles():
    table, phones = with_phones(deception(4, night="narrated"))
    for phone in phones.values():
        assert "Take the handheld" not in phones["Ann"].words
        while phone.onward():
            pass
    assert table.screen == "script" and "Take the handheld" in phones["Ann"].words
    assert [name for name in phones if phones[name].your_turn] == ["Ann"]


def test_an_event_with_closed_eyes_calls_the_lead_to_the_handheld(tmp_path):
    table = at_event("vouch", tmp_path, kind=BroadcastTable)
    scientist = join(table, "Ann")
    scientist.choose("Draw a tile", "Close")
    assert "from the handheld" in scientist.words and scientist.choices == ["My role"]
    table.choose("Draw a tile", "Carry it out")
    table.play_until("scene")
    assert stands_out(scientist) == ["Draw a tile"]


def test_the_tv_shows_who_is_ready_until_the_night_begins():
    table, phones = with_phones(singing_bone(4))
    for name in ("Ann", "Cy"):
        phones[name].choose("I am ready")
    assert (tokens(table, "Cy"), tokens(table, "Bo")) == ({"tick": "Ready"}, {})
    assert notices(table) == {"Waiting for": ["Bo and Di"]}
    for name in ("Bo", "Di"):
        phones[name].choose("I am ready")
    assert (tokens(table, "Cy"), notices(table)) == ({}, {})


def test_the_tv_shows_a_vote_while_it_is_open_in_a_list_that_never_goes_away():
    table, phones = in_play(game("singing-bone", 4, device_leads=True))
    assert notices(table)["From a phone"] == ["You can move the game on from your phones."]
    phones["Di"].choose("First clue")
    phones["Bo"].choose("Next clue")
    assert notices(table)["From a phone"] == ["1 of 3 agree to move on: Bo"]
    assert stands_out(phones["Bo"]) == []
    phones["Bo"].choose("Take my vote back")
    assert notices(table)["From a phone"] == ["You can move the game on from your phones."]
    for name in ("Ann", "Bo", "Cy"):
        phones[name].choose("Next clue")
    assert notices(table)["From a phone"] == ["Ann, Bo and Cy chose: Next clue"]
