"""Both games, played from phones and from a mix of phones and the handheld."""

import pytest

from inquest_tools.records import judge
from tests.support.phones import finish_the_night, in_play, join, place_markers, with_phones
from tests.support.plays import at_event, deception, moves, singing_bone, solution
from tests.support.table import game
from tests.support.table_view import BroadcastTable

EVERY_ROLE = {"accomplice": True, "witness": True}


def looks(table):
    return table.handheld.app.match.view["looks"]


def covers_on_the_handheld(table):
    return {reply["private_to"] for reply in table.replies} - {None}


def sing(bone):
    bone.onward()
    while bone.screen != "seat":
        bone.onward()


def accuse_rightly(table, phone):
    means, clue = solution(table)
    hand = moves(table, "deal")[0]["hands"]["Cy"]
    phone.choose("Accuse", "Cy", hand[0][means - 1], hand[1][clue - 1], "Spend the badge")


def test_with_ten_phones_the_night_needs_no_press_and_no_hand_over():
    table, phones = with_phones(deception(10, **EVERY_ROLE))
    before = len(table.requests)
    finish_the_night(table, phones)
    assert all("get" in each or "post" in each for each in table.requests[before:])
    assert (table.screen, covers_on_the_handheld(table), looks(table)) == ("scene", set(), [])
    phones["Flo"].choose("My role")
    assert "Cy" in phones["Flo"].post(open=True).words


def test_the_handheld_goes_round_only_those_without_a_phone():
    table, _ = in_play(deception(6), ["Ann", "Cy", "Ed"])
    assert (covers_on_the_handheld(table), looks(table)) == ({"Bo", "Di", "Flo"}, [])


def test_no_role_opens_until_every_pick_is_in():
    _, phones = with_phones(deception(4))
    for name in ("Ann", "Bo", "Cy"):
        while phones[name].onward():
            pass
        assert "Waiting for" in phones[name].words and "Di" in phones[name].words
    while phones["Di"].screen != "role":
        phones["Di"].onward()
    assert phones["Cy"].covered and phones["Cy"].post(open=True).screen == "role"


def test_in_a_narrated_night_phones_replace_only_the_lap():
    table, phones = with_phones(deception(night="narrated", **EVERY_ROLE))
    for phone in phones.values():
        while phone.onward():
            pass
    assert table.screen == "script"
    table.play_until("scene")
    assert (covers_on_the_handheld(table), looks(table)) == ({"Ann"}, [])


def test_the_handheld_can_act_for_a_dead_phone_and_that_is_listed():
    table, phones = with_phones(singing_bone(4))
    del phones["Di"]
    finish_the_night(table, phones)
    assert (table.screen, looks(table)) == ("board", ["Di's role (on the handheld)"])


def test_deception_from_the_markers_to_the_hunt():
    table, phones = in_play(deception(**EVERY_ROLE))
    assert phones["Ann"].your_turn and not phones["Bo"].your_turn
    place_markers(phones["Ann"])
    assert (table.screen, len(moves(table, "mark"))) == ("scene", 6)
    phones["Ann"].choose("Presentations")
    assert "I have spoken" not in phones["Cy"].choices
    phones["Bo"].choose("I have spoken")
    assert "Cy speaks" in table.text
    accuse_rightly(table, phones["Di"])
    table.play_until("answer")
    phones["Di"].choose("Continue")
    assert phones["Ed"].choices == []
    phones["Flo"].choose("Name the Witness", "Ed", "Name them")
    while phones["Ann"].onward():
        pass
    assert (table.screen, judge(table.record)["winners"]) == ("winners", ["Cy", "Flo"])


def test_the_scientist_plays_all_three_rounds_on_a_phone():
    table, phones = in_play(deception(4, speech_s=0))
    scientist = phones["Ann"]
    while scientist.screen != "last-end":
        scientist.onward()
    scientist.choose("End it")
    assert len(moves(table, "replace")) == 2 and judge(table.record)["winners"] == ["Cy"]
    assert covers_on_the_handheld(table) == set()


def test_singing_bone_with_a_seal_locks_and_one_finger():
    table, phones = in_play(singing_bone(5, scoring=True, rounds=1), ["Ann", "Bo", "Cy", "Di"])
    sing(phones["Ann"])
    phones["Bo"].choose("Seal", "Cy", "Seal it")
    for _ in range(3):
        sing(phones["Ann"])
    phones["Ann"].choose("Last", "Accuse", "Count of three")
    assert table.screen == "locking" and phones["Bo"].choices == []
    phones["Di"].choose("Cy", "Lock it")
    table.press("back")
    table.hold("back")
    assert not {"Redeal", "Abandon", "Look again"} & set(table.choices)
    table.choose("Back to the game")
    assert table.screen == "locking" and table.handheld.app.match.view["pointed"] == []
    phones["Ann"].choose("Count of three")
    table.play_until("pointing")
    table.choose("Di", "Cy")
    while phones["Ann"].onward():
        pass
    assert moves(table, "verdict")[0]["accusations"] == {"Di": "Cy", "Cy": "Di", "Ed": "Cy"}
    assert (table.screen, judge(table.record)["winners"]) == ("winners", ["Ann", "Bo"])


def test_when_the_device_leads_anyone_calls_and_a_majority_ends_a_running_timer():
    table, phones = in_play(game("singing-bone", 4, device_leads=True))
    phones["Di"].choose("First clue")
    assert "Di chose: First clue" in table.words
    for name in ("Ann", "Bo"):
        phones[name].choose("Next clue")
    phones["Bo"].choose("Take my vote back")
    phones["Cy"].choose("Next clue")
    assert len(moves(table, "clue")) == 1
    phones["Bo"].choose("Next clue")
    assert len(moves(table, "clue")) == 2 and "Next clue, if most agree" in phones["Ann"].choices
    table.wait(61_000)
    phones["Ann"].choose("Next clue")
    assert len(moves(table, "clue")) == 3


def test_votes_that_are_sent_together_all_count_and_outlast_a_restart_of_the_timer():
    table, phones = in_play(game("singing-bone", 4, device_leads=True))
    phones["Di"].choose("First clue")
    turns = {name: phones[name].turn for name in ("Ann", "Bo", "Cy")}
    for name in ("Ann", "Bo"):
        assert phones[name].post(turn=turns[name], choose=0).status == 200
    phones["Di"].choose("Restart timer")
    assert "2 of 3 agree to move on: Ann and Bo" in phones["Di"].words
    phones["Cy"].post(turn=turns["Cy"], choose=0)
    assert len(moves(table, "clue")) == 2


def test_no_phone_can_break_into_an_event_until_all_eyes_are_open_again(tmp_path):
    table = at_event("vouch", tmp_path, kind=BroadcastTable)
    phone = join(table, "Bo")
    table.choose("Draw a tile", "Carry it out")
    while not moves(table, "event"):
        assert phone.choices == ["My role"] and "close your eyes" in phone.words
        last_heard = table.words
        table.onward()
    assert "Everyone, open your eyes." in last_heard and "Accuse" in phone.choices


def test_too_few_phones_cannot_end_a_round():
    table, phones = in_play(game("deception", 4, device_leads=True, speech_s=0), ["Ann", "Bo"])
    table.play_until("presentation")
    table.choose("Skip the rest")
    assert phones["Ann"].choices == ["Accuse", "My role"]


@pytest.mark.parametrize("name", ["singing-bone", "deception"])
def test_a_game_that_the_device_leads_is_played_to_its_end_from_phones(name):
    table, phones = in_play(game(name, 3, device_leads=True))
    for _ in range(120):
        if table.phase == "result":
            return
        for phone in phones.values():
            calls = [each for each in phone.choices if each.split()[0] not in NOT_ONWARD]
            if phone.screen != "seat":
                phone.onward()
            elif calls:
                phone.choose(calls[0])
        if table.screen == "count":
            table.wait(1000)
    raise AssertionError(f"stuck at {table.screen}")


NOT_ONWARD = ("Accuse", "My", "Take", "Pause", "Restart")


def test_of_two_moves_that_cannot_both_be_made_the_first_counts_and_the_other_is_told():
    table, phones = in_play(deception(**EVERY_ROLE))
    accuse_rightly(table, phones["Bo"])
    table.play_until("answer")
    table.choose("Continue")
    phones["Cy"].choose("Name the Witness", "Bo")
    turn = phones["Cy"].turn
    phones["Flo"].choose("Name the Witness", "Di", "Name them")
    assert phones["Cy"].post(turn=turn, choose=0).status == 409
    assert phones["Cy"].message == "The game has moved on."
    assert [move["named"] for move in moves(table, "name_witness")] == ["Di"]


def test_a_repeated_request_counts_once_even_where_the_label_stays():
    table, phones = in_play(deception())
    place_markers(phones["Ann"])
    phones["Ann"].choose("Presentations")
    turn = phones["Ann"].turn
    assert [phones["Ann"].post(turn=turn, choose=0).status for _ in range(2)] == [200, 409]
    assert "Cy speaks" in table.text


def test_a_phones_move_leaves_another_players_seal_open_on_the_handheld():
    table, phones = in_play(singing_bone(5, scoring=True), ["Ann", "Bo"])
    sing(phones["Ann"])
    table.choose("Seal", "Di")
    table.open_cover()
    phones["Bo"].choose("Seal", "Cy", "Seal it")
    table.choose("Cy", "Seal it")
    assert (len(moves(table, "seal")), looks(table)) == (2, [])


def test_the_leads_private_steps_do_not_stir_the_handheld():
    table, phones = in_play(deception())
    before = table.refreshes, table.get("/view.json").raw, phones["Bo"].look().reply
    phones["Ann"].choose("Place markers")
    for _ in range(6):
        phones["Ann"].onward()
    table.wait(1000)
    assert (table.refreshes, table.get("/view.json").raw, phones["Bo"].look().reply) == before


def test_an_accusation_on_a_phone_pauses_a_speech_but_a_dead_phone_does_not_for_long():
    table, phones = in_play(deception(4))
    place_markers(phones["Ann"])
    phones["Ann"].choose("Presentations")
    hourglass = table.handheld.app.match.hourglass
    phones["Di"].choose("Accuse")
    before = hourglass.left_ms
    table.wait(25_000)
    assert before - hourglass.left_ms < 100
    table.wait(15_000)
    assert 9000 < before - hourglass.left_ms < 11_000


def test_no_phone_can_call_the_next_clue_while_another_is_sealing():
    table, phones = in_play(game("singing-bone", 4, device_leads=True, scoring=True))
    phones["Cy"].choose("First clue")
    table.wait(61_000)
    phones["Bo"].choose("Seal", "Cy")
    phones["Cy"].choose("Next clue")
    assert "still choosing" in phones["Cy"].message
    phones["Bo"].choose("Seal it")
    phones["Cy"].choose("Next clue")
    assert [move["do"] for move in table.record["moves"]] == ["deal", "clue", "seal", "clue"]


def test_a_table_that_has_joined_by_phone_is_not_filled_up_with_unnamed_seats():
    table = BroadcastTable()
    for name in ("Ann", "Bo", "Cy", "Di"):
        join(table, name)
    table.choose("New game", "Deception")
    assert table.choices[table.selected] == "4 players"


def at_the_confirmation_of_a_pick_by_hand(name):
    table, phones = with_phones(deception(4))
    table.onward()
    table.choose("Use the handheld instead", name)
    table.play_until("pick-confirm")
    return table, phones


def test_a_phone_that_leaves_while_another_picks_on_the_handheld_keeps_its_own_pick():
    table, phones = at_the_confirmation_of_a_pick_by_hand("Di")
    table.send({"post": "/leave", "token": phones.pop("Bo").token})
    table.choose("Keep them")
    assert table.handheld.app.match.view["waiting_for"] == ["Bo", "Cy"]
    finish_the_night(table, phones)
    assert len(moves(table, "crime")) == 1


def test_a_pick_that_the_handheld_has_made_closes_on_the_phone():
    table, phones = at_the_confirmation_of_a_pick_by_hand("Di")
    while phones["Di"].screen != "pick-confirm":
        phones["Di"].onward()
    table.choose("Keep them")
    assert phones["Di"].screen == "seat"
