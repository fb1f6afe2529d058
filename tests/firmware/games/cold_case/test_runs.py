"""Five cases make a run, which has a number and earns a rank."""

import json

import pytest

from inquest.games.cold_case.deal import DECKS
from inquest.store import documents
from inquest_tools.image import pack_files
from inquest_tools.packs import load_pack
from inquest_tools.records import judge
from inquest_tools.records.story import tell
from tests.support.abroad import abroad
from tests.support.cold_case import ask, solve_run
from tests.support.plays import moves
from tests.support.table import Table, game


def run(number=None, **options):
    return game("cold-case", 1, voice="subtle", **options, **({"number": number} if number else {}))


def test_a_run_climbs_and_repeats_no_story_and_no_murderer():
    table = Table(run())
    table.play_until("rank")
    deals = moves(table, "deal")
    assert [deal["level"] for deal in deals] == [1, 2, 3, 4, 5]
    assert len({deal["story"] for deal in deals}) == 5
    for at, deal in enumerate(deals):
        assert not [later for later in deals[at + 1 :] if deal["murderer"] in later["suspects"]]


def test_the_best_run_is_remembered_and_a_worse_one_does_not_replace_it():
    table = Table(run())
    solve_run(table, clues=2)
    assert "Your best yet: 580" in table.words
    assert "Living legend" in table.words
    assert (judge(table.record)["score"], judge(table.record)["finished"]) == (580, True)
    assert "Living legend" in " ".join(tell(table.record).split())
    table.choose("Another run")
    solve_run(table, clues=4)
    assert "Score: 520" in table.words
    assert documents.decode("best-climbs", table.data["data/best-climbs"]) == [
        ["singing-bone subtle", 580]
    ]


def test_a_run_shows_its_number_which_deals_the_same_run_anywhere():
    first = Table(run(), seed=1)
    number = first.record["options"]["number"]
    assert f"Run {number}" in first.text
    seen = Table(game("singing-bone", 10), seed=2).data["data/seen"]
    second = Table(run(number), seed=3, files=pack_files(["family"], None) | {"data/seen": seen})
    for table in first, second:
        table.play_until("rank")
    assert first.record == second.record
    assert moves(Table(run(number + 1)), "deal") != moves(first, "deal")[:1]


def by_position(table, language):
    """The open case, with each card and tile as its row in the pack."""
    match, decks = table.handheld.app.match, load_pack("standard", language).decks
    own = DECKS[match.options["decks"]]
    rows = {
        "\t".join(card): (deck, at)
        for deck in own.tiles + own.evidence
        for at, card in enumerate(decks[deck])
    }
    deal = moves(table, "deal")[-1]
    hands = [deal["hands"][name] for name in deal["suspects"]]
    return (
        [[rows[card][1] for row in hand for card in row] for hand in hands],
        [(rows[each["card"]], each["space"]) for each in match.round["clues"]],
        (deal["suspects"].index(deal["murderer"]), deal.get("means"), deal.get("clue")),
        (deal["story"], match.round["cast"]),
    )


@pytest.mark.parametrize("decks", ["singing-bone", "deception"])
@pytest.mark.parametrize("language", ["de", "zh"])
def test_a_number_is_the_same_case_in_any_language_with_names_that_suit_it(language, decks):
    english, other = Table(run(77, decks=decks)), abroad(language)(run(77, decks=decks))
    assert by_position(other, language) == by_position(english, "en")
    assert moves(other, "deal")[0]["suspects"] != moves(english, "deal")[0]["suspects"]


def test_a_run_from_another_pack_has_no_number():
    table = Table(run(), files=pack_files(["family"], None))
    assert "number" not in table.record["options"]
    assert "Run" not in table.words


def test_a_number_that_was_begun_here_before_counts_for_no_best_and_no_rank():
    given_up = Table(run(42))
    ask(given_up, 1)
    given_up.menu("Abandon", "Abandon")
    table = Table(run(42, decks="deception"), files=given_up.data)
    assert "Run 42 again, just for practice" in table.text
    solve_run(table, clues=1)
    assert "Just for practice" in table.words and "legend" not in table.words
    assert not [path for path in table.data if "best" in path]


def test_a_power_cut_does_not_make_a_run_its_own_repeat():
    table = Table(run(42))
    table.cut_power()
    assert "Run 42" in table.text
    assert documents.decode("played-runs", table.data["data/played-runs"]) == [42]


@pytest.mark.parametrize("way_out", [("Abandon", "Abandon"), ("Home",)])
@pytest.mark.parametrize("table_gave_up", [False, True])
def test_a_run_that_is_given_up_neither_raises_nor_hides_a_tables_warning(way_out, table_gave_up):
    table = Table(game("deception", 4) if table_gave_up else None)
    if table_gave_up:
        table.menu("Abandon", "Abandon")
    table.choose("New game", "Cold Case", "Deal")
    table.menu(*way_out, "New game", "Deception", "4 ", "Deal")
    if table.screen == "replace-game":
        table.choose("Deal")
    table.play_until("cover")
    assert ("given up" in table.words) == table_gave_up


def test_a_run_that_is_given_up_leaves_its_record_and_cannot_go_on():
    table = Table(run())
    table.play_until("case-scores")
    table.menu("Abandon", "Abandon")
    assert len(judge(json.loads(table.data["data/records/000001.json"]))["cases"]) == 1
    assert "Resume" not in table.choices
    table.choose("Last result")
    assert table.choices == ["Home"]


def test_a_number_is_entered_digit_by_digit_and_is_for_one_deal_only():
    table = Table()
    table.choose("New game", "Cold Case", "Enter a run's number", "0", "Deal")
    assert table.screen == "run-number" and "Type the run's number" in table.words
    table.choose("9", "0", "7", "Delete", "2", "1", "0", "5", "Deal")
    assert table.record["options"]["number"] == 90210
    table.menu("Abandon", "Abandon", "Same again")
    assert table.record["options"]["number"] != 90210


def test_standings_list_the_best_runs_with_the_old_ones_apart():
    stored = {
        "best-climbs": [["singing-bone subtle", 300]],
        "best-runs": [["deception plain", 480]],
    }
    table = Table(files={f"data/{kind}": documents.encode(kind, stored[kind]) for kind in stored})
    table.choose("Standings")
    new, old = table.read_all().split("From before the cases grew harder")
    assert "Singing Bone, normal 300" in new and "Deception" not in new
    assert "Deception, easy 480 · Living legend" in old
