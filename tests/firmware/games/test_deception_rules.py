"""Deception and its rulings. Ann is the Scientist; Cy did it with means 2 and clue 3."""

import pytest

from inquest.games.deception.rules import Game
from inquest.match.rulebook import RuleError
from inquest_tools.records import judge
from tests.support.moves import (
    NAMES,
    accuse,
    assert_last_move_is_illegal,
    later_round,
    marks,
    move,
    record,
)

DEAL = move("deal", scientist="Ann", murderer="Cy")
CRIME = move("crime", means=2, clue=3)
END = move("end_round")
BEGUN = [DEAL, CRIME]
IN_ROUND_2 = [*BEGUN, *marks(), END]
ALL_ROUNDS = [*marks(), END, *later_round(), *later_round()]
RIGHT = accuse("Bo", "Cy", 2, 3)
ROLES = {"accomplice": True, "witness": True}
BEGUN_WITH_ROLES = [{**DEAL, "accomplice": "Flo", "witness": "Ed"}, CRIME]


def result(moves, players=6, **options):
    return judge(record("deception", moves, players, **options))


def won(winners, *answers):
    return {"finished": True, "winners": winners, "answers": list(answers)}


def undecided(*answers):
    return {"finished": False, "winners": [], "answers": list(answers)}


def event(**keys):
    return move("event", **keys)


def name_witness(named):
    return move("name_witness", named=named)


def test_naming_the_witness_after_a_yes_wins_for_the_guilty():
    moves = [BEGUN_WITH_ROLES[0], move("crime", means=2, clue=4), *marks(1, 2, 6, 4, 3, 5)]
    moves += [accuse("Bo", "Cy", 2, 1), END, move("replace", tile=4), *marks(4)]
    moves += [accuse("Ed", "Cy", 2, 4), name_witness("Ed")]
    assert result(moves, **ROLES) == won(["Cy", "Flo"], False, True)


def test_after_a_yes_the_game_waits_for_the_witness_to_be_named():
    assert result([*BEGUN_WITH_ROLES, RIGHT], **ROLES) == undecided(True)


def test_naming_another_player_loses():
    moves = [*BEGUN_WITH_ROLES, RIGHT, name_witness("Bo")]
    assert result(moves, **ROLES) == won(["Ann", "Bo", "Di", "Ed"], True)


@pytest.mark.parametrize("players", [4, 6, 12])
def test_a_yes_wins_for_everyone_else_even_before_the_first_marker(players):
    assert result([*BEGUN, RIGHT], players) == won(["Ann", "Bo", *NAMES[3:players]], True)


@pytest.mark.parametrize("wrong", [("Di", 2, 3), ("Cy", 1, 3), ("Cy", 2, 1), ("Cy", 3, 2)])
def test_the_answer_is_no_unless_all_three_parts_are_right(wrong):
    assert result([*BEGUN, accuse("Bo", *wrong)]) == undecided(False)


def test_the_guilty_accuse_like_anyone_and_the_accomplice_loses_by_being_right():
    moves = [{**DEAL, "accomplice": "Bo"}, CRIME, accuse("Cy", "Bo", 2, 3), RIGHT]
    assert result(moves, accomplice=True) == won(["Ann", "Di", "Ed", "Flo"], False, True)


def test_the_end_of_round_three_wins_for_the_guilty_in_seat_order():
    moves = [{**DEAL, "accomplice": "Bo"}, CRIME, *ALL_ROUNDS]
    assert result(moves[:-1], accomplice=True) == undecided()
    assert result(moves, accomplice=True) == won(["Bo", "Cy"])


def test_the_last_badge_spent_on_a_no_ends_the_game_at_once():
    moves = [*BEGUN, accuse("Bo", "Di"), accuse("Di", "Bo")]
    assert result(moves, players=4) == undecided(False, False)
    assert result([*moves, accuse("Cy", "Bo")], players=4) == won(["Cy"], False, False, False)


def test_the_last_badge_spent_on_a_yes_still_leads_to_the_witness():
    misses = [accuse(by, "Bo") for by in ("Cy", "Di", "Ed", "Flo")]
    moves = [*BEGUN_WITH_ROLES, *misses, RIGHT, name_witness("Di")]
    assert result(moves, **ROLES)["winners"] == ["Ann", "Bo", "Di", "Ed"]


@pytest.mark.parametrize("made", range(len(ALL_ROUNDS)))
def test_a_player_may_accuse_at_any_time_until_round_three_ends(made):
    assert result([*BEGUN, *ALL_ROUNDS[:made], RIGHT])["answers"] == [True]


def test_the_solution_may_be_corrected_until_the_first_accusation():
    moves = [*BEGUN, *marks(1), move("crime", means=4, clue=4), RIGHT, accuse("Di", "Cy", 4, 4)]
    assert result(moves)["answers"] == [False, True]


def test_with_the_cards_on_the_table_the_scientists_own_answer_stands():
    moves = [*BEGUN, move("mark", tile=1, spot=None), move("accuse", by="Bo", answer=False)]
    moves.append(move("accuse", by="Di", answer=True))
    outcome = result(moves, players=4, evidence="table", clues="table")
    assert outcome == won(["Ann", "Bo", "Di"], False, True)


@pytest.mark.parametrize("hand", [3, 4, 5])
def test_positions_run_to_the_size_of_the_hand(hand):
    begun = [DEAL, move("crime", means=hand, clue=hand)]
    assert result([*begun, accuse("Bo", "Cy", hand, hand)], hand=hand)["answers"] == [True]
    for beyond in (move("crime", means=hand + 1, clue=1), accuse("Bo", "Cy", 1, hand + 1)):
        assert_last_move_is_illegal(record("deception", [*begun, beyond], hand=hand), f"to {hand}")


@pytest.mark.parametrize(
    "played",
    [
        [event()],
        [event(replace=[3, 6]), *marks(6, 3)],
        [event(lift=[1]), *marks(1)],
        [event(then_replace=True), move("replace", tile=5), *marks(5)],
    ],
)
def test_an_event_takes_the_place_of_the_replacement_unless_it_says_otherwise(played):
    assert result([*IN_ROUND_2, *played, END, *later_round()], events=True) == won(["Cy"])


def test_an_event_can_make_this_round_the_last():
    assert result([*IN_ROUND_2, event(last=True), END], events=True) == won(["Cy"])


def test_an_event_can_hand_a_badge_back():
    moves = [*IN_ROUND_2, accuse("Bo", "Di"), event(badge="Bo"), RIGHT]
    assert result(moves, events=True)["answers"] == [False, True]


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        *[([first], "deal") for first in (CRIME, RIGHT, END, *marks(1), name_witness("Bo"))],
        *[([DEAL, second], "crime") for second in (RIGHT, END, *marks(1), event())],
        ([DEAL, DEAL], "dealt already"),
        ([{**DEAL, "murderer": "Ann"}], "two roles"),
        ([{**DEAL, "murderer": "Zed"}], "Zed"),
        ([{**DEAL, "scientist": {}}], "not at the table"),
        ([{**DEAL, "accomplice": "Bo"}], "no accomplice"),
        ([{**DEAL, "witness": "Bo"}], "no witness"),
        *[([DEAL, {**CRIME, "means": bad}], "means") for bad in (0, 5, True, 2.0, "2", None)],
        ([DEAL, move("crime", means=1)], "clue"),
        ([*BEGUN, accuse("Bo", "Di"), CRIME], "first accusation"),
        *[([*BEGUN, move("mark", tile=bad, spot=1)], "tile") for bad in (0, 7, True, None, [])],
        *[([*BEGUN, move("mark", tile=1, spot=bad)], "spot") for bad in (0, 7, True, "1")],
        ([*BEGUN, move("mark", tile=1)], "spot is missing"),
        ([*BEGUN, *marks(2, 2)], "does not move"),
        ([*BEGUN, *[move("mark", tile=1, spot=None)] * 2], "does not move"),
        ([*BEGUN, *marks(1, 2, 3, 4, 5), END], "six markers"),
        ([*BEGUN, *marks(), move("replace", tile=3)], "round 1"),
        ([*IN_ROUND_2, END], "replacement"),
        ([*IN_ROUND_2, *marks(3)], "does not move"),
        *[([*IN_ROUND_2, move("replace", tile=bad)], "3 to 6") for bad in (1, 2, 7, 3.0, None)],
        ([*IN_ROUND_2, move("replace", tile=3), END], "six markers"),
        ([*IN_ROUND_2, move("replace", tile=3), *marks(4)], "does not move"),
        ([*IN_ROUND_2, *later_round()[:2], move("replace", tile=4)], "had its replacement"),
        ([*IN_ROUND_2, *later_round(), END], "round 3 needs its replacement"),
        ([*BEGUN, *ALL_ROUNDS, RIGHT], "over"),
        ([*BEGUN, RIGHT, *marks(1)], "over"),
        ([*BEGUN, RIGHT, name_witness("Ed")], "over"),
        ([*BEGUN, accuse("Ann", "Cy")], "Scientist"),
        ([*BEGUN, accuse("Bo", "Ann")], "Scientist"),
        ([*BEGUN, accuse("Cy", "Cy", 2, 3)], "themself"),
        ([*BEGUN, accuse("Bo", "Zed")], "Zed"),
        ([*BEGUN, accuse("Bo", "Cy", True, 1)], "means"),
        ([*BEGUN, move("accuse", by="Bo")], "accused is missing"),
        ([*BEGUN, accuse("Bo", "Di"), *marks(), END, RIGHT], "spent their badge"),
        ([*BEGUN, *marks(), event()], "round 1"),
        ([*IN_ROUND_2, event(), event()], "had its replacement"),
        ([*IN_ROUND_2, event(), move("replace", tile=3)], "had its replacement"),
        ([*IN_ROUND_2, event(then_replace=True), END], "needs its replacement"),
        ([*IN_ROUND_2, event(lift=[2]), END], "six markers"),
        ([*IN_ROUND_2, event(replace=[2])], "3 to 6"),
        ([*IN_ROUND_2, event(replace=3)], "list"),
        ([*IN_ROUND_2, event(replace=[3], lift=[3])], "each tile once"),
        ([*IN_ROUND_2, event(lift=[1], badge="Bo")], "holds a badge"),
        ([*IN_ROUND_2, event(badge="Ann")], "Scientist"),
        ([*IN_ROUND_2, event(vouched="Bo")], "witness"),
        ([*IN_ROUND_2, event(needs="accomplice")], "needs the accomplice"),
        ([*IN_ROUND_2, event(needs=[])], "needs must be"),
        ([*IN_ROUND_2, event(last=1)], "true or false"),
        ([*IN_ROUND_2, event(last=True, then_replace="yes")], "true or false"),
        *[([*BEGUN, move(bad)], "do must be") for bad in ("clue", "finish", None, {})],
        ([*BEGUN, "end_round"], "object"),
    ],
)
def test_an_illegal_move_is_refused_by_its_number_and_changes_nothing(moves, reason):
    assert_last_move_is_illegal(record("deception", moves, events=True), reason)


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([{**DEAL, "witness": "Ed"}], "accomplice is missing"),
        ([{**DEAL, "accomplice": "Flo"}], "witness is missing"),
        ([{**DEAL, "accomplice": "Flo", "witness": "Flo"}], "two roles"),
        ([{**BEGUN_WITH_ROLES[0], "scientist": "Bo"}], "lead picked Ann"),
        ([*BEGUN_WITH_ROLES, name_witness("Ed")], "only after a yes"),
        *[([*BEGUN_WITH_ROLES, RIGHT, name_witness(n)], "themselves") for n in ("Cy", "Flo")],
        ([*BEGUN_WITH_ROLES, RIGHT, name_witness("Ann")], "Scientist"),
        ([*BEGUN_WITH_ROLES, RIGHT, name_witness(None)], "missing"),
        *[([*BEGUN_WITH_ROLES, RIGHT, m], "Witness") for m in (accuse("Di", "Bo"), *marks(1))],
        ([*BEGUN_WITH_ROLES, RIGHT, name_witness("Bo"), name_witness("Ed")], "over"),
        ([*BEGUN_WITH_ROLES, *marks(), END, event()], "events option"),
        *[
            ([*BEGUN_WITH_ROLES, move("accuse", by="Bo", answer=bad)], "true or false")
            for bad in (1, 0, "yes", None)
        ],
        ([*BEGUN_WITH_ROLES, *[move("accuse", by="Bo", answer=False)] * 2], "spent"),
    ],
)
def test_the_options_decide_what_else_is_illegal(moves, reason):
    played = record("deception", moves, **ROLES, lead="Ann", evidence="table")
    assert_last_move_is_illegal(played, reason)


def test_options_left_out_take_their_defaults_even_at_twelve_players():
    assert Game(NAMES[:12], {}).options == {
        **{"lead": None, "evidence": "device", "clues": "device", "night": "pass"},
        **{"device_leads": False, "voice": "plain"},
        **{"accomplice": False, "witness": False, "events": False, "hand": 4, "speech_s": 30},
        "crime": "picked",
    }


@pytest.mark.parametrize("seconds", [0, 10, 300])
def test_a_speech_has_no_clock_or_ten_to_three_hundred_seconds(seconds):
    assert Game(NAMES[:4], {"speech_s": seconds}).options["speech_s"] == seconds


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [
        *[(players, {}, "4 to 12 players") for players in (3, 13)],
        (5, {"accomplice": True}, "6 players"),
        (12, {"witness": True}, "needs the accomplice"),
        (6, {"events": 1}, "events"),
        *[(6, {"hand": bad}, "hand") for bad in (2, 6, 4.0)],
        *[(6, {"speech_s": bad}, "speech_s") for bad in (-1, 1, 9, 301, False)],
        (6, {"scoring": True}, "unknown option scoring"),
    ],
)
def test_an_illegal_table_is_refused(players, options, reason):
    with pytest.raises(RuleError, match=reason):
        Game(NAMES[:players], options)
