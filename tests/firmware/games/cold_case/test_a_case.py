"""One case, from its opening to its reveal."""

import pytest

from inquest.games.cold_case.stories import STORIES
from inquest_tools.records import judge
from inquest_tools.records.story import tell
from tests.support.cold_case import accuse, ask
from tests.support.plays import moves
from tests.support.table import LARGE, SMALL, Table, game

DECKS = ["singing-bone", "deception"]


def test_a_newcomer_is_in_a_case_after_three_choices_and_the_roster_is_untouched():
    table = Table()
    table.choose("New game", "Cold Case", "Deal")
    assert table.screen == "case-opening"
    assert not [
        path for path, raw in table.data.items() if "game" not in path and b"Detective" in raw
    ]


@pytest.mark.parametrize("decks", DECKS)
def test_the_opening_the_grudges_and_the_last_line_are_of_one_story(decks):
    table = Table(game("cold-case", 1, decks=decks))
    (deal,) = moves(table, "deal")
    story = STORIES[deal["story"] - 1]
    assert story.opening in table.words
    table.onward()
    for name, grudge in zip(deal["suspects"], story.grudges, strict=True):
        assert f"{name} {grudge}" in table.words
    ask(table, 6)
    accuse(table)
    table.onward()
    first, second = deal["hands"][deal["murderer"]]
    if decks == "deception":
        first, second = [first[deal["means"] - 1]], [second[deal["clue"] - 1]]
    pairs = [f"{one} and {other}" for one in first for other in second]
    lines = [story.closing.format(name=deal["murderer"], cards=pair) for pair in pairs]
    (line,) = (line for line in lines if line in table.words)
    told = " ".join(tell(table.record).split())
    assert story.opening in told and line in told


@pytest.mark.parametrize("decks", DECKS)
def test_the_reveal_sets_the_guess_beside_the_truth_and_explains_all_six_clues(decks):
    table = Table(game("cold-case", 1, decks=decks))
    ask(table, 2)
    accuse(table, rightly=False)
    table.play_until("meaning")
    shown, (deal,), (accusation,) = table.read_all(), moves(table, "deal"), moves(table, "accuse")
    assert f"You said {accusation['accused']}" in shown
    assert f"The truth {deal['murderer']}" in shown
    asked, unasked = shown.split("You did not ask for these:")
    round_ = table.handheld.app.match.round
    for number, clue in enumerate(round_["clues"]):
        card = clue["card"].split("\t")
        words = f"{card[0]}: {card[clue['space']]}"
        assert f"{words} {clue['meant']}" in (asked if number < 2 else unasked)
        if number == round_["alibi"]:
            rival = deal["suspects"][round_["rival"]]
            assert f"{rival} came closest, but has no card for “{words}”." in shown
    assert "came closest" in shown


def test_the_public_view_has_no_truth_and_no_later_clue_until_the_accusation():
    table = Table(game("cold-case", 1))
    table.play_until("case-confirm")
    match = table.handheld.app.match
    assert match.view["verdict"] is None
    assert not [
        each for each in match.round["clues"][1:] if each["card"].split("\t")[0] in str(match.view)
    ]
    table.choose("Accuse")
    assert match.view["verdict"]["murderer"] == moves(table, "deal")[0]["murderer"]


@pytest.mark.parametrize("decks", DECKS)
def test_a_power_cut_at_any_step_of_a_case_loses_no_move(decks):
    table = Table(game("cold-case", 1, decks=decks, voice="subtle"), SMALL)
    while table.handheld.app.match.round_number == 1:
        record = table.record
        table.onward()
        if table.record != record:
            record = table.record
            table.cut_power()
            assert table.record == record
    assert judge(table.record)["cases"][0]["clues"] == 1


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_what_is_crossed_out_outlasts_a_power_cut_and_can_come_back(board):
    table = Table(game("cold-case", 1), board)
    ask(table, 1)
    (deal,) = moves(table, "deal")
    first, second, third = deal["suspects"][:3]
    card, spared = deal["hands"][second][1][:2]
    table.choose("Cross out", first, f"Not {first}", third, f"Not {third}", second, card, "Done")
    table.cut_power()
    shown = table.read_all()
    assert all("×" + words in shown for words in (first, *deal["hands"][first][0], card, third))
    assert not any("×" + words in shown for words in (second, spared))
    table.choose("Cross out", "×" + third, f"Suspect {third} again", second, "×" + card, "Done")
    assert table.read_all().count("×") == 7


def test_no_amount_of_paging_buys_a_clue():
    table = Table(game("cold-case", 1, decks="deception"), SMALL)
    ask(table, 1)
    assert table.choices[table.selected].startswith("Next page")
    while table.screen == "case-file":
        table.press("ok")
    assert table.screen == "case-whom"
    assert len(moves(table, "clue")) == 1


def test_the_accusation_does_not_begin_on_a_suspect_who_is_crossed_out():
    table = Table(game("cold-case", 1))
    table.play_until("case-clue")
    first, second = moves(table, "deal")[0]["suspects"][:2]
    table.choose("See the evidence", "Cross out", first, f"Not {first}", "Close", "Accuse")
    assert table.choices[table.selected] == second
