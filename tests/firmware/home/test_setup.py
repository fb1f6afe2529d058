"""Setting a game up: few rows, the suggested night, and wishes that are kept."""

import pytest

from inquest.store import documents
from tests.support.menus import set_option, type_name, with_names
from tests.support.table import NAMES, Table


def deception_for(count, table=None):
    table = table or Table()
    table.choose("New game", "Deception", f"{count} ")
    return table


def dealt(table, *options):
    table.choose("Deal")
    return [table.record["options"][option] for option in options]


def back(table, times=1):
    for _ in range(times):
        table.press("back")


@pytest.mark.parametrize("game", ["Singing Bone", "Deception"])
@pytest.mark.parametrize("count", [3, 5, 10])
def test_at_most_four_rows_follow_deal_and_the_players(game, count):
    table = Table()
    table.choose("New game", game, f"{count} ")
    assert table.choices[:2] == ["Deal", "Players"]
    assert len(table.choices) <= 6


def test_setup_says_which_hidden_options_are_not_the_usual():
    table = deception_for(7)
    assert "Hand size" not in table.words
    set_option(table, "Hand size", "5 + 5")
    set_option(table, "Events")
    assert "Events: on · Hand size: 5 + 5" in table.words


@pytest.mark.parametrize(
    ("option", "value", "night"),
    [
        ("Extra roles", "none", "pass"),
        ("Extra roles", "Accomplice", "narrated"),
        ("Cards", "on the table", "narrated"),
        ("Cards", "mixed", "narrated"),
    ],
)
def test_the_narrated_night_is_suggested_where_passing_round_is_slow(option, value, night):
    table = deception_for(7)
    set_option(table, option, value)
    assert ("Night: narrated" in table.words) == (night == "narrated")
    assert dealt(table, "night", "crime") == [night, "picked"]


@pytest.mark.parametrize(
    ("answer", "options"),
    [
        ("narrated", ["narrated", "picked"]),
        ("passed round", ["pass", "picked"]),
        ("quick", ["pass", "dealt"]),
    ],
)
def test_the_three_nights_are_one_question_and_the_answer_beats_the_suggestion(answer, options):
    table = deception_for(10)
    table.choose("More options", "Night")
    assert table.choices == ["narrated", "passed round", "quick"]
    assert table.words.count(" lap") == 3
    table.choose(answer, "Done", "Extra roles", "Accomplice and Witness")
    assert dealt(table, "night", "crime") == options


def test_a_person_who_leads_again_brings_the_night_and_the_cards_back():
    table = deception_for(5)
    table.choose("Cards", "on the table", "Night", "narrated", "Scientist", "the device")
    assert table.choices[2:4] == ["Clues: normal", "Scientist: the device"]
    assert "narrated" not in table.words
    table.choose("Scientist", "Player 2")
    assert dealt(table, "night", "evidence", "lead") == ["narrated", "table", "Player 2"]


@pytest.mark.parametrize(("answer", "voice"), [((), "subtle"), (("Clues", "easy"), "plain")])
def test_normal_clues_are_suggested_and_records_keep_their_own_words(answer, voice):
    table = deception_for(3)
    table.choose(*answer)
    assert dealt(table, "voice") == [voice]


def test_back_keeps_what_was_chosen_but_same_again_is_still_the_last_game():
    table = deception_for(7)
    table.choose("Deal")
    table.menu("Abandon", "Abandon")
    deception_for(7, table).choose("Extra roles", "Accomplice")
    back(table)
    table.choose("5 ")
    back(table)
    table.choose("8 ")
    assert "Extra roles: Accomplice" in table.choices
    back(table, 3)
    table.choose("Same again")
    assert not table.record["options"]["accomplice"]


def test_same_again_restarts_the_last_setup_in_one_press():
    table = Table()
    assert "Same again" not in table.choices
    set_option(deception_for(5, table), "Hand size", "3 + 3")
    table.choose("Cards", "mixed", "Deal")
    first = table.record
    table.menu("Abandon", "Abandon")
    table.cut_power()
    table.press("ok")
    for key in ("game", "players", "options"):
        assert table.record[key] == first[key]


def test_the_answer_about_cards_is_remembered_for_the_other_game():
    table = deception_for(7)
    table.choose("Cards", "on the table", "Deal")
    table.menu("Home", "New game", "Singing Bone", "7 ")
    assert "Cards: on the table" in table.choices


def test_a_setup_in_progress_outlasts_a_sleep_and_one_backed_out_of_does_not():
    table = deception_for(8, with_names(*NAMES[:5]))
    table.choose("Extra roles", "Accomplice")
    set_option(table, "Hand size", "5 + 5")
    before = table.text
    table.wait(700_000)
    table.press("ok")
    assert (table.screen, table.text) == ("setup", before)
    back(table)
    table.wait(700_000)
    table.press("ok")
    assert table.screen == "home"


def test_a_setup_that_slept_through_an_update_from_0_2_0_carries_on():
    shared = {"cards": ["table", "table"], "track": True, "pause_s": 5, "device_leads": False}
    setup = {"game": "deception", "count": 8, "options": {"hand": 5}, "shared": shared}
    table = Table(files={"data/settings": documents.encode("settings", {"setup": setup})})
    assert dealt(table, "hand", "clues") == [5, "table"]
    assert len(table.record["players"]) == 8


@pytest.mark.parametrize("power_cut", [False, True])
def test_a_cancelled_setup_benches_nobody(power_cut):
    table = deception_for(4, with_names(*NAMES[:6]))
    table.choose("Players")
    assert "Flo (bench)" in table.choices
    table.choose("Bo", "Bench", "Done")
    if power_cut:
        table.cut_power()
    while table.screen != "home":
        back(table)
    table.choose("Players")
    assert table.choices[:6] == ["Ann", "Bo (bench)", "Cy", "Di", "Ed", "Flo"]


@pytest.mark.parametrize(("count", "typed", "left"), [(4, 0, 7), (9, 0, 7), (4, 4, 4), (9, 9, 9)])
def test_a_cancelled_setup_puts_the_unnamed_seats_back_and_keeps_the_named(count, typed, left):
    table = deception_for(count)
    table.choose("Players", "Type the names")
    for name in NAMES[:typed]:
        type_name(table, name)
    while table.screen != "home":
        back(table)
    table.choose("Players")
    assert f"{left} playing" in table.text
    assert not [label for label in table.choices if "bench" in label]


def test_setup_shows_who_will_play_and_the_host_can_change_that():
    table = with_names(*NAMES[:5])
    table.choose("Players", "Bo", "Bench", "Done", "New game", "Singing Bone", "5 ")
    assert "Ann · Bo · Cy · Di · Ed" in table.words
    table.choose("Scoring", "Players", "Bo", "Bench", "Cy", "Bench", "Di", "Bench", "Done")
    assert "Deal" not in table.choices
    assert "It takes" in table.words
    table.choose("Players", "Add a player")
    type_name(table, "Jo")
    table.choose("Done")
    assert dealt(table, "scoring") == [True]
    assert table.record["players"] == ["Ann", "Ed", "Jo"]


def test_a_larger_table_takes_the_bench_first_and_then_seat_names():
    table = with_names(*NAMES[:5])
    table.choose("Players", "Bo", "Bench", "Done", "New game", "Deception", "7 ", "Deal")
    assert table.record["players"] == [*NAMES[:5], "Player 6", "Player 7"]


def test_a_smaller_table_loses_its_unnamed_seats_first():
    table = Table()
    table.choose("Players", "Add a player")
    type_name(table, "Jo")
    table.choose("Done", "New game", "Deception", "4 ", "Deal")
    assert table.record["players"] == ["Player 1", "Player 2", "Player 3", "Jo"]


def test_the_pauses_of_a_narrated_night_can_be_shorter():
    table = Table()
    table.choose("New game", "Singing Bone", "7 ")
    set_option(table, "Night", "narrated")
    set_option(table, "Pauses", "2 s")
    table.choose("Deal")
    table.play_until("script")
    table.wait(2000)
    assert table.choices == ["Next"]


def test_an_option_explains_itself_once_flipped_or_over_its_list():
    table = deception_for(7)
    table.choose("Cards", "on the table", "More options", "Track tokens")
    assert "Tracking tokens is optional" in table.words
    table.choose("Speech")
    assert "How long may each player speak" in table.words
    table.choose("45 s")
    assert "Tracking tokens is optional" not in table.words
