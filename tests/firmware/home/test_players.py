"""Names, seats and standings follow the person."""

import re

import pytest

from tests.support.abroad import installed
from tests.support.menus import press_keys, rename, type_name, with_names
from tests.support.plays import at, deception, point, singing_bone, solve
from tests.support.table import NAMES, SMALL, Table


def after_a_game(*names):
    table = with_names(*names)
    table.choose("New game", "Deception", f"{len(names)} ", "Deal")
    table.play_until("solution")
    table.choose("Home")
    return table


def games_played(table):
    """From Home and back to it."""
    table.choose("Standings")
    found = {}
    for name, counts in zip(table.text, table.text[1:], strict=False):
        if played := re.match(r"won \d+ of (\d+)", counts):
            found[name] = int(played[1])
    table.choose("Close")
    return found


def play_again(table):
    table.choose("Same again")
    table.play_until("solution")
    table.choose("Home")


def between_rounds(table, count):
    table.choose("New game", "Singing Bone", f"{count} ", "Deal")
    table.play_until("revealed")
    return table


def test_players_are_added_renamed_reseated_and_benched_with_nobody_retyped():
    table = with_names(*NAMES[:5])
    table.choose("Players", "Add a player")
    press_keys(table, "JX")
    table.press("back")
    type_name(table, "o B")
    rename(table, "Bo", "Bea")
    table.choose("Ann", "Change seat", "Di", "Cy", "Bench")
    assert "Cy (bench)" in table.choices
    table.cut_power()
    table.choose("New game", "Singing Bone")
    assert table.choices[table.selected] == "5 players"
    table.choose("5 ", "Deal")
    assert table.record["players"] == ["Bea", "Di", "Ann", "Ed", "Jo B"]


def test_all_the_names_are_typed_in_one_go():
    table = Table()
    table.choose("New game", "Deception", "4 ", "Players", "Type the names")
    for name in ("Ann", "", "Cy", "Di"):
        type_name(table, name)
    table.choose("Done", "Deal")
    assert table.record["players"] == ["Ann", "Player 2", "Cy", "Di"]


def test_two_players_cannot_share_a_name():
    table = with_names("AL", "Bo")
    table.choose("Players")
    rename(table, "Bo", "Al")
    assert "Another player has this name." in table.text


def test_names_known_before_are_offered_in_the_alphabets_order():
    table = with_names("Zoe", "Łucja", "Çağla", "Di", "Mo")
    table.choose("Players", "Zoe", "Bench", "Łucja", "Forget", "Forget", "Çağla", "Bench")
    table.choose("Mo", "Bench", "Add a player")
    assert table.choices == ["A new name", "Çağla", "Łucja", "Mo", "Zoe"]
    table.choose("Łucja")
    assert "Łucja" in table.choices


def test_one_who_takes_a_forgotten_players_name_does_not_take_their_counts():
    table = after_a_game("An", "Ann", "Cy", "Di", "Ed")
    table.choose("Players", "An", "Forget", "Forget")
    rename(table, "Ann", "An")
    table.choose("Done")
    play_again(table)
    assert games_played(table) == {"An": 2, "An (2)": 1, "Cy": 2, "Di": 2, "Ed": 2}


@pytest.mark.parametrize(("answer", "counts"), [("Yes", [2, None]), ("No", [1, 1])])
def test_the_device_asks_whether_a_forgotten_name_is_the_same_person(answer, counts):
    table = after_a_game(*NAMES[:4])
    table.choose("Players", "Bo", "Forget", "Forget", "Add a player")
    type_name(table, "Bo")
    table.choose(answer, "Done")
    play_again(table)
    played = games_played(table)
    assert [played["Bo"], played.get("Bo (2)")] == counts


@pytest.mark.parametrize("renamed_at", ["scene", "solution"])
def test_a_renamed_player_keeps_one_row_of_the_standings(renamed_at):
    table = with_names(*NAMES[:4])
    table.choose("New game", "Deception", "4 ", "Scientist", "Bo", "Deal")
    table.play_until(renamed_at)
    table.menu("Home", "Players")
    rename(table, "Bo", "Z")
    assert table.choices[table.selected] == "Cy"
    table.choose("Done", "Resume" if renamed_at == "scene" else "Last result")
    table.play_until("solution")
    table.choose("Rematch")
    assert table.record["options"]["lead"] == "Z"
    table.play_until("solution")
    table.choose("Home")
    assert games_played(table) == dict.fromkeys(["Ann", "Z", "Cy", "Di"], 2)


def test_the_standings_count_games_wins_and_escapes_once_each():
    table = Table(singing_bone(4))
    point(table, ["Di", "Bo", "Bo"])
    table.cut_power()
    table.choose("Stop here", "Stop")
    table = at("scene", deception(4), files=table.data)
    solve(table)
    table.cut_power()
    table.play_until("solution")
    table.choose("Home", "Standings")
    assert "Cy won 1 of 2 · got away with it once Ann won 1 of 2 Bo" in table.words
    table.choose("New evening", "Clear them")
    assert "The table has not finished a game this evening." in table.text


def test_an_abandoned_scored_game_leaves_nothing_in_the_standings_and_a_finished_one_all():
    for ending, counted in (("Abandon", False), ("Home", True)):
        table = Table(singing_bone(4, scoring=True, rounds=2))
        point(table, ["Di", "Bo", "Bo"])
        table.play_until("winners" if counted else "study")
        table.menu(ending, *["Abandon"] * (not counted), "Standings")
        assert ("got away with it" in table.words) == counted
        assert "of 0" not in table.words


def test_one_renamed_between_rounds_keeps_one_seat_and_the_new_name():
    table = between_rounds(with_names(*NAMES[:4]), 4)
    table.menu("Home", "Players")
    rename(table, "Bo", "Z")
    table.choose("Done", "Resume", "Players", "Someone joins")
    assert table.choices == ["A new name"]
    table.press("back")
    table.choose("Ann", "Change seat", "Cy", "Done", "Next round")
    table.menu("Home", "Players")
    assert table.choices[:-3] == ["Z", "Cy", "Ann", "Di"]


def test_a_change_of_seats_does_not_bench_one_who_was_brought_in_at_home():
    table = between_rounds(with_names(*NAMES[:6]), 5)
    table.menu("Home", "Players", "Flo", "Bring in", "Done", "Resume")
    table.choose("Players", "Bo", "Leaves", "Done", "Next round")
    table.menu("Home", "Players")
    assert table.choices[:-3] == ["Ann", "Cy", "Di", "Ed", "Bo (bench)", "Flo"]


def test_a_sixth_player_who_joins_is_player_6():
    table = between_rounds(Table(), 5)
    table.choose("Players", "Someone joins", "A new name", "Done", "Player 5", "Done", "Next round")
    table.menu("Home", "Players")
    assert table.choices[1:-3] == [f"Player {number}" for number in range(1, 7)]


def test_a_newcomer_with_a_name_that_the_game_still_uses_joins_as_themself():
    table = between_rounds(with_names(*NAMES[:4]), 4)
    table.menu("Home", "Players")
    rename(table, "Bo", "Z")
    table.choose("Add a player")
    type_name(table, "Bo")
    table.choose("Done", "Resume", "Players", "Someone joins", "Bo (2)", "Di", "Done", "Next round")
    table.play_until("revealed")
    table.menu("Home")
    assert games_played(table) == {"Ann": 2, "Z": 2, "Cy": 2, "Di": 2, "Bo": 1}


@pytest.mark.parametrize("name", ["O'Brien", "J.R.", "Ann's", "Jo-Ann", "R2 D9"])
def test_the_pad_puts_capitals_where_names_have_them(name):
    table = with_names("Ann")
    table.choose("Players")
    rename(table, "Ann", name)
    assert table.choices[0] == name


def test_accents_are_reached_from_the_letter():
    table = with_names("Bo")
    table.choose("Players", "Bo", "Rename")
    press_keys(table, "L")
    table.choose("Accent")
    press_keys(table, "E")
    table.choose(*["Accent"] * 4)
    type_name(table, "O")
    assert "Łëo" in table.choices


def test_the_keys_stand_still_in_the_alphabets_order():
    table = with_names("Bo", board=SMALL)
    table.choose("Players", "Bo", "Rename")
    assert "".join(table.choices[:5]).replace(" ", "") == "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

    def keys():
        lines = table.handheld.app.display.page._plan.lines
        return [line[1:] for line in lines if isinstance(line[3], str) and len(line[3]) == 1]

    before = keys()
    press_keys(table, "Zq")
    table.choose("E F G H")
    assert (keys(), table.choices) == (before, list("EFGH"))
    table.press("back")
    assert (table.text[0], table.choices[table.selected]) == ("Name: Zq_", "E F G H")


def half_type_and_sleep(table):
    press_keys(table, "Ja")
    table.wait(700_000)
    assert table.phase == "asleep"
    table.press("ok")
    type_name(table, "n")


def test_a_half_typed_name_outlasts_a_sleep_in_setup():
    table = Table()
    table.choose("New game", "Deception", "4 ", "Players", "Type the names")
    half_type_and_sleep(table)
    type_name(table, "Bo")
    table.cut_power()
    table.choose("Deal")
    assert table.record["players"] == ["Jan", "Bo", "Player 3", "Player 4"]


def test_a_half_typed_name_outlasts_a_sleep_beside_a_game_and_within_one():
    table = between_rounds(with_names(*NAMES[:4]), 4)
    table.choose("Players", "Someone joins", "A new name")
    half_type_and_sleep(table)
    table.choose("Di")
    assert table.choices[4] == "Jan"
    table.menu("Home", "Players", "Ann", "Rename")
    press_keys(table, "X")
    half_type_and_sleep(table)
    assert table.choices[0] == "Xjan"


def test_an_unnamed_player_follows_the_language_and_keeps_their_counts():
    table = Table(files=installed("de"))
    table.choose("New game", "Deception", "4 ", "Deal")
    table.play_until("solution")
    table.choose("Home", "Players")
    rename(table, "Player 4", "Spieler 1")
    table.choose("Done", "Settings", "Language", "Deutsch", "Fertig", "Spieler")
    assert table.choices[1:5] == ["Spieler 4", "Spieler 2", "Spieler 3", "Spieler 1"]
    table.choose("Fertig", "Rangliste")
    assert "Player" not in table.words
    assert table.words.count("von 1 gewonnen") == 4
