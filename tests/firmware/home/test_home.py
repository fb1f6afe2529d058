"""The home screen, the players, the packs, the standings and the records."""

import json
import re

import pytest

from inquest.store import documents
from inquest.ui.typing_pad import KEYS
from inquest_tools.image import pack_files
from inquest_tools.packs import load_pack
from inquest_tools.records import judge
from tests.support.plays import at, deception, moves, point, singing_bone, solve
from tests.support.table import NAMES, Table


def with_names(*names):
    return Table(files={"data/roster": documents.encode("roster", [[n, True] for n in names])})


def records(table):
    return [json.loads(raw) for path, raw in sorted(table.data.items()) if "records/" in path]


def cards_dealt(table):
    hands = moves(table, "deal")[-1]["hands"].values()
    return {card for hand in hands for card in hand[0]}


def deck(pack):
    return {card[0] for card in load_pack(pack).decks["possession"]}


def test_same_again_restarts_the_last_setup_in_one_press():
    table = Table()
    assert "Same again" not in table.choices
    table.choose("New game", "Deception", "5 ", "Hand", "3 + 3", "Cards", "evidence on", "Deal")
    first = table.record
    table.menu("Abandon", "Abandon")
    table.cut_power()
    table.press("ok")
    assert [table.record[key] for key in ("game", "players", "options")] == [
        first[key] for key in ("game", "players", "options")
    ]


def test_the_answer_about_cards_is_remembered_for_the_other_game():
    table = Table()
    table.choose("New game", "Deception", "7 ", "Cards", "on the table", "Deal")
    table.menu("Home", "New game", "Singing Bone", "7 ")
    assert "Cards: on the table" in table.choices


def test_a_game_left_for_home_resumes_and_a_new_one_asks_first():
    table = at("board", singing_bone())
    record = table.record
    table.menu("Home", "New game", "Deception", "7 ", "Deal", "Keep it")
    for _ in range(3):
        table.press("back")
    table.choose("Resume")
    assert (table.screen, table.record) == ("board", record)


def test_players_are_added_renamed_reseated_and_benched_with_nobody_retyped():
    table = with_names(*NAMES[:5])
    table.choose("Players", "Add a player", "J", "X")
    table.press("back")
    table.choose("O", "Space", "B", "Done")
    table.choose("Bo", "Rename", "B", "E", "A", "Done")
    table.choose("Ann", "Change seat", "Di", "Cy", "Bench")
    assert "Cy (bench)" in table.choices
    table.cut_power()
    table.choose("New game", "Singing Bone")
    assert table.choices[table.selected] == "5 players"
    table.choose("5 ", "Deal")
    assert table.record["players"] == ["Bea", "Di", "Ann", "Ed", "Jo B"]


def test_a_larger_table_takes_the_bench_first_and_then_seat_names():
    table = with_names(*NAMES[:5])
    table.choose("Players", "Bo", "Bench", "Done", "New game", "Deception", "7 ", "Deal")
    assert table.record["players"] == [*NAMES[:5], "Player 6", "Player 7"]


def test_two_players_cannot_share_a_name():
    table = with_names("AL", "Bo")
    table.choose("Players", "Bo", "Rename", "A", "L", "Done")
    assert "Another player has this name." in table.text


def test_changing_packs_never_disturbs_a_game_in_progress():
    table = at("revealed", singing_bone())
    table.menu("Home", "Settings", "Pack", "Family", "Done", "Resume", "Next round")
    assert cards_dealt(table) <= deck("standard")
    table.menu("Home", "New game", "Singing Bone", "7 ", "Deal", "Deal")
    assert cards_dealt(table) <= deck("family")


def test_a_short_deck_is_topped_up_and_a_missing_one_comes_from_the_standard_pack(tmp_path):
    own = {f"Heirloom {number}" for number in range(9)}
    path = tmp_path / "mine.csv"
    path.write_text("deck,text\n" + "".join(f"possession,{card}\n" for card in own))
    table = at("revealed", singing_bone(10), files=pack_files([str(path)], None))
    assert len(cards_dealt(table)) == 27
    assert own < cards_dealt(table) < own | deck("standard")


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
    assert "Cy won 1 of 2 · got away with it 1 Ann won 1 of 2 Bo" in table.words
    table.choose("New evening", "Clear them")
    assert "No game has been finished this evening." in table.text
    assert [record["game"] for record in records(table)] == ["singing-bone", "deception"]


def test_the_last_fifty_finished_games_are_kept():
    old = {f"data/records/{serial:06}.json": b"{}" for serial in range(1, 51)}
    table = at("winners", singing_bone(4, scoring=True, rounds=1), files=old)
    assert "data/records/000001.json" not in table.data
    assert len(records(table)) == 50
    assert records(table)[-1] == table.record
    assert judge(records(table)[-1])["finished"]


def test_an_unscored_game_that_is_replaced_leaves_its_rounds_as_a_record():
    table = at("revealed", singing_bone(4))
    table.menu("Home", "New game", "Deception", "4 ", "Deal", "Deal")
    assert [len(judge(record)["rounds"]) for record in records(table)] == [1]


def test_the_rules_of_each_game_can_be_read_to_the_end():
    table = Table()
    table.choose("How to play")
    for title in ("Singing Bone", "Deception"):
        table.choose(title)
        assert table.text[0] == "The idea"
        titles = []
        while "Next" in table.choices:
            table.choose("Next")
            titles.append(table.text[0])
        assert titles[-2:] == ["The device as lead", "The buttons"]
        table.choose("Close")


def test_an_abandoned_scored_game_leaves_nothing_in_the_standings_and_a_finished_one_all():
    for ending, counted in (("Abandon", False), ("Home", True)):
        table = Table(singing_bone(4, scoring=True, rounds=2))
        point(table, ["Di", "Bo", "Bo"])
        table.play_until("winners" if counted else "study")
        table.menu(ending, *["Abandon"] * (not counted), "Standings")
        assert ("got away with it" in table.words) == counted
        assert "of 0" not in table.words


@pytest.mark.parametrize("renamed_at", ["scene", "solution"])
def test_a_renamed_player_keeps_one_row_of_the_standings(renamed_at):
    table = with_names(*NAMES[:4])
    table.choose("New game", "Deception", "4 ", "Deal")
    table.play_until(renamed_at)
    table.menu("Home", "Players", "Bo", "Rename", "Z", "Done")
    assert table.choices[table.selected] == "Cy"
    table.choose("Done", "Resume" if renamed_at == "scene" else "Last result")
    table.play_until("solution")
    table.choose("Rematch")
    table.play_until("solution")
    table.choose("Home", "Standings")
    assert re.search(r"Z won \d of 2", table.words)
    assert "Bo" not in table.words


def test_one_renamed_between_rounds_keeps_one_seat_and_the_new_name():
    table = with_names(*NAMES[:4])
    table.choose("New game", "Singing Bone", "4 ", "Deal")
    table.play_until("revealed")
    table.menu("Home", "Players", "Bo", "Rename", "Z", "Done", "Done", "Resume")
    table.choose("Players", "Someone joins")
    assert table.choices == ["A new name"]
    table.press("back")
    table.choose("Ann", "Change seat", "Cy", "Done", "Next round")
    table.menu("Home", "Players")
    assert table.choices[:-2] == ["Z", "Cy", "Ann", "Di"]


def test_a_rematch_keeps_a_picked_lead_who_was_renamed():
    table = with_names(*NAMES[:4])
    table.choose("New game", "Deception", "4 ", "Scientist", "Bo", "Deal")
    table.play_until("solution")
    table.menu("Home", "Players", "Bo", "Rename", "Z", "Done", "Done", "Last result")
    table.play_until("solution")
    table.choose("Rematch")
    assert table.record["options"]["lead"] == "Z"


@pytest.mark.parametrize("name", ["O'Brien", "J.R.", "Ann's", "Jo-Ann"])
def test_the_pad_puts_capitals_where_names_have_them(name):
    table = Table()
    table.choose("Players", "Player 1", "Rename", *name.upper(), "Done")
    assert table.choices[0] == name


def test_a_setup_in_progress_outlasts_a_sleep_and_one_backed_out_of_does_not():
    table = with_names(*NAMES[:5])
    table.choose("New game", "Deception", "8 ", "Accomplice", "Hand", "5 + 5", "Night")
    before = table.choices
    table.wait(700_000)
    table.press("ok")
    assert (table.screen, table.choices) == ("setup", before)
    assert "8 players" in table.text
    table.press("back")
    table.wait(700_000)
    table.press("ok")
    assert table.screen == "home"


def test_setup_shows_who_will_play_and_the_host_can_change_that():
    table = with_names(*NAMES[:5])
    table.choose("Players", "Bo", "Bench", "Done", "New game", "Singing Bone", "5 ")
    assert "Ann · Bo · Cy · Di · Ed" in table.words
    table.choose("Scoring", "Players", "Bo", "Bench", "Cy", "Bench", "Di", "Bench", "Done")
    assert "Deal" not in table.choices
    assert "It takes" in table.words
    table.choose("Players", "Add a player", "J", "O", "Done", "Done", "Deal")
    assert table.record["players"] == ["Ann", "Ed", "Jo"]
    assert table.record["options"]["scoring"]


def test_with_the_real_box_tracking_is_said_to_be_optional_and_the_pauses_can_be_shorter():
    table = Table()
    table.choose("New game", "Singing Bone", "7 ", "Cards", "on the table")
    assert "Tracking tokens is optional" in table.words
    table.choose("Night", "Pauses", "2 s", "Deal")
    table.play_until("script")
    table.wait(2000)
    assert table.choices == ["Next"]


def test_an_option_explains_itself_once_flipped_or_over_its_list():
    table = Table()
    table.choose("New game", "Deception", "7 players", "Accomplice")
    assert "wins with the Murderer" in table.words
    table.choose("Witness")
    assert "must not be found out" in table.words and "wins with" not in table.words
    table.choose("Speech")
    assert "How long may each player speak" in table.words
    table.choose("45 s")
    assert "must not be found out" not in table.words


def test_accents_are_reached_from_the_letter():
    table = with_names(*NAMES[:4])
    table.choose("Players", "Bo", "Rename", "L", "Accent", "E", *["Accent"] * 4, "O", "Done")
    assert "Łëo" in table.choices


def test_every_key_is_on_the_pad_whatever_was_typed_before():
    table = with_names(*NAMES[:4])
    table.choose("Players", "Bo", "Rename")
    for key in KEYS:
        assert sorted(table.choices) == sorted([*KEYS, "Done", "Accent", "Space"])
        assert table.choices[table.selected] == "Done"
        table.send({"touch": table.choices.index(key)})
        assert sorted(table.choices) == sorted([*KEYS, "Done", "Accent", "Space"])
        table.press("back")
