import pytest

from inquest.games.cold_case.cast import CAST
from inquest.games.cold_case.rules import Game
from inquest.match.rulebook import RuleError
from inquest_tools.records import judge
from inquest_tools.records.story import tell
from tests.support.table import SMALL, Table, game

SIX = ["A", "B", "C", "D", "E", "F"]
DEAL = {"do": "deal", "suspects": SIX, "murderer": "C", "means": 2, "clue": 3}
CLUE = {"do": "clue", "space": 1}
DECKS = ["singing-bone", "deception"]


def accusation(accused="C", means=2, clue=3):
    return {"do": "accuse", "accused": accused, "means": means, "clue": clue}


def after(moves, decks="deception"):
    rules = Game(["Ann"], {"decks": decks})
    for move in moves:
        rules.apply(move)
    return rules


@pytest.mark.parametrize(
    ("decks", "clues", "accused", "points"),
    [
        ("singing-bone", 1, accusation(), 120),
        ("singing-bone", 6, accusation(means=1), 20),
        ("singing-bone", 1, accusation("A"), 0),
        ("deception", 3, accusation(), 96),
        ("deception", 3, accusation(clue=1), 72),
        ("deception", 3, accusation(means=1, clue=1), 48),
        ("deception", 1, accusation("A"), 0),
    ],
)
def test_each_part_scores_and_fewer_clues_score_more(decks, clues, accused, points):
    assert after([DEAL, *[CLUE] * clues, accused], decks).points == [points]


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([CLUE], "begins with a deal"),
        ([DEAL, DEAL], "still open"),
        ([DEAL | {"suspects": [*SIX[:5], "A"]}], "6 different names"),
        ([DEAL | {"suspects": [[]] * 6}], "6 different names"),
        ([DEAL | {"murderer": "Z"}], "one of the suspects"),
        ([DEAL, accusation()], "needs a clue"),
        ([DEAL, *[CLUE] * 7], "only 6 clues"),
        ([DEAL, CLUE, accusation(means=5)], "means must be"),
        ([DEAL, CLUE, accusation(), accusation()], "begins with a deal"),
        ([DEAL, CLUE, accusation()] * 5 + [DEAL], "over"),
    ],
)
def test_an_illegal_move_is_refused(moves, reason):
    with pytest.raises(RuleError, match=reason):
        after(moves)


def test_a_run_is_won_by_catching_most_of_the_five():
    caught, escaped = [DEAL, CLUE, accusation()], [DEAL, CLUE, accusation("A")]
    assert after(caught * 3 + escaped * 2).winners == ["Ann"]
    assert after(caught * 2 + escaped * 3).winners == []


def the_deal(table):
    return [move for move in table.record["moves"] if move["do"] == "deal"][-1]


def solve(table, clues=1):
    for _ in range(clues):
        table.play_until("case-clue")
        table.onward()
    deal = the_deal(table)
    table.choose("Accuse", deal["murderer"])
    for row, key in zip(deal["hands"][deal["murderer"]], ("means", "clue"), strict=True):
        if key in deal:
            table.choose(row[deal[key] - 1])
    table.choose("Accuse")


def run(table, clues):
    for _ in range(5):
        solve(table, clues)
    table.play_until("rank")


def test_a_newcomer_is_in_a_case_after_three_choices_and_the_roster_is_untouched():
    table = Table()
    table.choose("New game", "Cold Case", "Deal")
    assert table.screen == "case-opening"
    table.onward()
    lines = {name: line for name, line, _ in CAST}
    assert all(lines[name] in table.words for name in the_deal(table)["suspects"])
    table.menu("Home", "Same again", "Deal")
    assert table.screen == "case-opening"
    assert "data/roster" not in table.data or "Detective" not in str(table.data["data/roster"])


@pytest.mark.parametrize("decks", DECKS)
def test_the_reveal_has_a_confession_and_what_each_clue_meant_and_so_has_the_story(decks):
    table = Table(game("cold-case", 1, decks=decks))
    solve(table, clues=6)
    murderer = the_deal(table)["murderer"]
    assert next(words for name, _, words in CAST if name == murderer) in table.words
    table.choose("What the clues meant")
    shown, story = table.read_all(), tell(table.record)
    clues = [move for move in table.record["moves"] if move["do"] == "clue"]
    assert len({move["card"][0] for move in clues}) == 6
    for move in clues:
        assert move["card"][move["space"]] in shown
        assert (move["meant"] or "no fit") in shown
        assert (f"It meant: {move['meant']}." if move["meant"] else "Nothing fitted") in story


def test_the_best_run_is_remembered_and_a_worse_one_does_not_replace_it():
    table = Table(game("cold-case", 1))
    run(table, clues=2)
    assert "Your best yet: 500" in table.words
    assert "Living legend" in table.words
    record = table.record
    assert (judge(record)["score"], judge(record)["finished"]) == (500, True)
    assert len({move["murderer"] for move in record["moves"] if "murderer" in move}) == 5
    table.choose("Another run")
    run(table, clues=4)
    assert "Score: 300" in table.words
    table.choose("Home", "New game", "Cold Case", "Clues", "easy")
    assert "Best run: 500" in table.words
    table.choose("Decks")
    assert "Best run" not in table.words


@pytest.mark.parametrize("decks", DECKS)
def test_a_power_cut_at_any_step_of_a_case_loses_no_move(decks):
    table = Table(game("cold-case", 1, decks=decks, voice="subtle"), SMALL)
    while "Case 2 of 5" not in table.words:
        record = table.record
        table.onward()
        if table.record != record or table.phase == "result":
            record = table.record
            table.cut_power()
            assert table.record == record
            while table.choices[0].startswith("Next page") and table.selected == 0:
                table.onward()
    assert judge(table.record)["cases"][0]["clues"] == 6


def test_the_public_view_has_no_truth_until_the_accusation():
    table = Table(game("cold-case", 1))
    table.play_until("case-confirm")
    match = table.handheld.app.match
    assert match.view["verdict"] is None
    table.choose("Accuse")
    assert match.view["verdict"]["murderer"] == the_deal(table)["murderer"]


def test_an_accusation_can_begin_from_one_hand():
    table = Table(game("cold-case", 1))
    table.play_until("case-clue")
    table.choose("See the evidence", "One hand")
    suspect = table.choices[2]
    table.choose(suspect, "Accuse")
    assert table.record["moves"][-1] == {"do": "accuse", "accused": suspect}
