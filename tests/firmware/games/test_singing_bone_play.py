"""Singing Bone, through the buttons."""

import pytest

from inquest_tools.records import judge
from tests.support.menus import type_name
from tests.support.plays import SEVEN, at, moves, point, seal, secrets_shown, singing_bone
from tests.support.table import LARGE, NAMES, SMALL, Table, game


def test_a_first_game_is_dealt_within_eight_presses_of_power_on():
    table = Table()
    table.choose("New game", "Singing Bone", "7 players", "Deal")
    assert len(table.requests) == 4
    assert table.phase == "night"
    assert table.record["players"] == [f"Player {seat}" for seat in range(1, 8)]


def test_every_suspect_gets_six_cards_of_their_own_and_all_are_studied():
    table = Table(singing_bone(10))
    hands = moves(table, "deal")[0]["hands"]
    cards = [card for hand in hands.values() for row in hand for card in row]
    assert sorted(hands) == sorted(NAMES[1:10])
    assert len(set(cards)) == 9 * 6
    studied = table.read_all()
    assert all(card in studied for card in cards)


def test_the_rulebooks_scoring_example_played_at_the_table():
    table = at("board", singing_bone(6, scoring=True, rounds=1))
    table.onward()
    table.play_until("board")
    assert "Clue 2 of 4" in table.text
    seal(table, "Bo", "Cy")
    assert "Sealed: Bo (clue 2)" in table.text
    point(table, ["Flo", "Cy", "Cy", "Di"])
    assert {"The murderer is caught", "It was Cy!"} <= set(table.text)
    table.choose("Scores")
    assert table.text[2:8] == ["Ann", "5 (+5)", "Bo", "5 (+5)", "Di", "3 (+3)"]
    table.choose("Who won?")
    assert "The winners Ann · Bo" in table.words
    assert judge(table.record)["scores"] == {"Ann": 5, "Bo": 5, "Cy": 1, "Di": 3, "Ed": 3, "Flo": 0}


@pytest.mark.parametrize(("half", "title"), [("escapes", "escapes"), ("convicts", "is caught")])
def test_exactly_half_follows_the_option(half, title):
    table = Table(singing_bone(half=half))
    point(table, ["Cy", "Bo", "Cy", "Cy", "Nobody", "Bo"])
    assert f"The murderer {title}" in table.text


def test_the_bone_passes_left_and_scores_add_up_over_the_rounds():
    table = at("winners", singing_bone(scoring=True, rounds=3))
    assert [deal["bone"] for deal in moves(table, "deal")] == ["Ann", "Bo", "Cy"]
    result = judge(table.record)
    assert result["finished"]
    assert all(winner in table.words for winner in result["winners"])
    assert f"Score: {max(result['scores'].values())}" in table.text


@pytest.mark.parametrize("night", ["pass", "narrated"])
def test_only_the_murderer_and_the_bone_learn_who_did_it(night):
    read = secrets_shown(Table(singing_bone(night=night)))
    assert "Murderer" in read.pop("Cy")
    assert "Murderer Cy" in read.pop("Ann")
    assert len(set(read.values())) == 1
    assert "Innocent" in read["Bo"]


def test_every_line_of_the_script_has_the_same_pause_that_no_press_can_cut_short():
    table = at("script", singing_bone(night="narrated"))
    lines = 0
    while table.screen == "script":
        table.press("ok")
        table.wait(4000)
        assert table.choices == []
        table.wait(1000)
        table.choose("Next")
        lines += 1
    assert (lines, table.phase) == (4, "play")


def test_the_bone_holds_three_cards_and_draws_back_to_three():
    table = at("bone-hand", singing_bone())
    first = table.choices[:3]
    assert all(
        card in table.words for row in moves(table, "deal")[0]["hands"]["Cy"] for card in row
    )
    table.choose(first[1])
    space = table.choices[4]
    table.choose(space, "Play it")
    drawn = table.words
    table.choose("Show the table")
    assert table.private_to is None
    assert {first[1], space} <= set(table.text)
    assert moves(table, "clue")[0]["space"] == 5
    table.play_until("bone-hand")
    assert table.choices[:2] == [first[0], first[2]]
    assert table.choices[2] not in first
    assert table.choices[2] in drawn
    assert {first[1], space} <= set(table.text)


def test_a_clue_is_not_played_until_it_is_confirmed():
    table = at("bone-confirm", singing_bone())
    table.choose("Change it", "Another card", "Other hands")
    assert (table.private_to, moves(table, "clue")) == ("Ann", [])


def test_there_is_a_last_chance_to_seal_before_each_clue_and_it_stops_the_glass():
    table = at("board", singing_bone(scoring=True))
    table.choose("Next clue")
    assert "Seal" in table.choices
    table.wait(120_000)
    seal(table, "Di", "Cy")
    assert "1:00" in table.text
    table.choose("Seal")
    assert "Di" not in table.choices


def test_whom_a_seal_names_stays_hidden_until_the_pointing_is_entered():
    def frames(accused):
        table = at("board", singing_bone(scoring=True))
        seal(table, "Bo", accused)
        first = len(table.replies) - 1
        table.play_until("seals-opened")
        return [reply["glass"] for reply in table.replies[first:]]

    one, other = frames("Cy"), frames("Gus")
    assert one[:-1] == other[:-1]
    assert one[-1] != other[-1]


def test_the_opened_seals_stand_out_from_the_pointing():
    table = at("board", singing_bone(scoring=True))
    seal(table, "Bo", "Cy")
    table.play_until("seals-opened")
    assert "Bo (sealed)" in table.words and table.words.count("(sealed)") == 1


def test_back_takes_back_a_wrong_name_but_never_the_reveal():
    table = at("pointing", singing_bone())
    table.choose("Di")
    table.press("back")
    assert table.text[0] == "Bo points at..."
    point(table, ["Cy", "Bo", "Cy", "Cy", "Cy", "Cy"])
    for _ in range(3):
        table.press("back")
    assert table.screen == "unmasked"
    assert moves(table, "verdict")[0]["accusations"]["Bo"] == "Cy"


def test_a_table_where_everyone_has_sealed_still_reaches_the_reveal():
    table = at("board", singing_bone(4, scoring=True))
    for by, accused in (("Bo", "Cy"), ("Cy", "Bo"), ("Di", "Cy")):
        seal(table, by, accused)
    assert "Seal" not in table.choices
    table.play_until("revealed")
    assert judge(table.record)["scores"] == {"Ann": 5, "Bo": 5, "Cy": 0, "Di": 5}


def test_real_cards_are_tracked_by_number():
    table = at("real-clue", singing_bone(evidence="table", clues="table"))
    table.choose("Space 4", "Start the timer")
    assert "Space 4" in table.text
    assert "Evidence" not in table.choices
    assert table.record["moves"][1] == {"do": "clue", "space": 4}


def test_tracking_can_be_turned_off():
    table = Table()
    table.choose("New game", "Singing Bone", "7 ", "Cards", "on the table")
    table.choose("More options", "Track tokens", "Done", "Deal")
    table.play_until("revealed")
    assert [clue["space"] for clue in moves(table, "clue")] == [None] * 4


def test_a_redeal_keeps_the_scores_and_the_spoiled_round_leaves_the_record():
    table = at("round-scores", singing_bone(scoring=True))
    scores = judge(table.record)["scores"]
    table.onward()
    table.play_until("board")
    spoiled = moves(table, "deal")[1]
    table.menu("Redeal", "Redeal")
    assert "Round 2, deal 2" in table.text
    deals = moves(table, "deal")
    assert (len(deals), len(moves(table, "clue")), deals[1]["bone"]) == (2, 4, "Bo")
    assert deals[1]["hands"] != spoiled["hands"]
    assert judge(table.record)["scores"] == scores


def test_abandon_asks_first_and_then_leaves_nothing_to_resume():
    table = at("board", singing_bone(scoring=True))
    table.menu("Abandon", "Play on", "Abandon", "Abandon")
    table.cut_power()
    assert (table.screen, table.record) == ("home", None)
    assert "Resume" not in table.choices


def test_the_evidence_is_one_press_from_the_board_and_one_press_back():
    table = at("board", singing_bone())
    table.press("back")
    assert table.screen == "evidence"
    table.press("back")
    assert table.screen == "board"


def test_the_bones_role_opens_by_saying_so():
    table = Table(singing_bone())
    table.play_until("bone-hand")
    assert next(r for r in table.replies if r["private_to"] == "Ann")["text"][2] == "The Bone"


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_the_reveal_gives_the_count_the_cards_and_the_clues(board):
    table = Table(singing_bone(), board)
    point(table, ["Cy", "Bo", "Cy", "Cy", "Nobody", "Bo"])
    words = table.read_all()
    unmasked = next(reply["text"] for reply in table.replies if reply["screen"] == "unmasked")
    assert "Accused by 3 of 6: half is not enough." in " ".join(unmasked)
    assert all(card in words for row in moves(table, "deal")[0]["hands"]["Cy"] for card in row)
    assert all(clue["card"][clue["space"]] in words for clue in moves(table, "clue"))


def test_a_player_called_nobody_is_not_nobody():
    table = Table(game("singing-bone", ["Ann", "Bo", "Cy", "Nobody"], SEVEN))
    point(table, ["Nobody", "(Nobody)", "Bo"])
    assert moves(table, "verdict")[0]["accusations"] == {"Bo": "Nobody", "Cy": None, "Nobody": "Bo"}


def test_players_leave_join_and_move_between_rounds_and_the_scores_stay():
    table = at("round-scores", singing_bone(5, scoring=True, rounds=3))
    first = judge(table.record)["scores"]
    table.choose("Players", "Bo", "Leaves", "Someone joins", "A new name")
    type_name(table, "Jo")
    table.choose("Ann")
    table.cut_power()
    table.choose("Players", "Ed", "Change seat", "Jo", "Done", "Next round")
    assert moves(table, "seat") == [{"do": "seat", "players": ["Ann", "Jo", "Ed", "Cy", "Di"]}]
    table.cut_power()
    assert "Cy is the Bone." in table.text
    table.play_until("round-scores")
    assert f"Gone from the table: Bo {first['Bo']}" in table.words
    table.choose("Players", "Someone joins", "Bo", "Di", "Done")
    table.play_until("winners")
    result = judge(table.record)
    assert [deal["bone"] for deal in moves(table, "deal")] == ["Ann", "Cy", "Di"]
    assert result["scores"]["Bo"] == first["Bo"] + result["rounds"][2]["points"]["Bo"]
    table.choose("Rematch")
    assert table.record["players"] == ["Ann", "Jo", "Ed", "Cy", "Di", "Bo"]
