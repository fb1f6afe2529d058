"""Singing Bone and its rulings. Unless a test says so, Ann is the Bone and Cy did it."""

import pytest

from inquest.games.singing_bone.rules import Game
from inquest.match.rulebook import RuleError
from inquest_tools.records import judge
from tests.support.moves import (
    NAMES,
    assert_last_move_is_illegal,
    clues,
    move,
    record,
    seal,
    verdict,
)

DEAL = move("deal", bone="Ann", murderer="Cy")
SUNG = [DEAL, *clues()]
NOBODY = dict.fromkeys(NAMES[1:6])


def result(moves, players=6, **options):
    return judge(record("singing-bone", moves, players, **options))


def pointing(players=6, sealed=(), **accusations):
    """Whoever is not mentioned points at nobody."""
    suspects = [name for name in NAMES[1:players] if name not in sealed]
    return verdict(**{**dict.fromkeys(suspects), **accusations})


def points(moves, players=6):
    return result(moves, players, scoring=True)["rounds"][0]["points"]


def test_a_seal_after_two_clues_and_two_right_pointers_score_five_three_and_three():
    moves = [DEAL, *clues(2), seal("Bo", "Cy"), *clues(2)]
    moves.append(verdict(Cy="Flo", Di="Cy", Ed="Cy", Flo="Di"))
    scores = {"Ann": 5, "Bo": 5, "Cy": 1, "Di": 3, "Ed": 3, "Flo": 0}
    assert result(moves, scoring=True, rounds=1) == {
        "finished": True,
        "winners": ["Ann", "Bo"],
        "scores": scores,
        "rounds": [{"caught": True, "winners": ["Ann", "Bo", "Di", "Ed"], "points": scores}],
    }


def test_exactly_half_lets_the_murderer_escape_and_they_may_murder_again():
    moves = [move("deal", bone="Gus", murderer="Di"), *clues()]
    moves.append(verdict(Ann="Di", Bo="Di", Cy="Di", Di="Ann", Ed="Ann", Flo=None))
    moves.append(move("deal", bone="Ann", murderer="Di"))
    assert result(moves, players=7) == {
        "finished": False,
        "winners": [],
        "scores": None,
        "rounds": [{"caught": False, "winners": ["Di"], "points": None}],
    }


@pytest.mark.parametrize(
    ("players", "half", "fewest_to_catch"),
    [
        *zip(range(4, 11), ["escapes"] * 7, (2, 3, 3, 4, 4, 5, 5), strict=True),
        *zip(range(4, 11), ["convicts"] * 7, (2, 2, 3, 3, 4, 4, 5), strict=True),
    ],
)
def test_the_murderer_and_those_who_accuse_nobody_count_as_suspects(players, half, fewest_to_catch):
    innocents = [name for name in NAMES[1:players] if name != "Cy"]
    for count in range(len(innocents) + 1):
        right = innocents[:count]
        moves = [*SUNG, pointing(players, **dict.fromkeys(right, "Cy"))]
        (judged,) = result(moves, players, half=half)["rounds"]
        assert judged["caught"] is (count >= fewest_to_catch)
        assert judged["winners"] == (["Ann", *right] if count >= fewest_to_catch else ["Cy"])


def test_a_majority_against_an_innocent_is_the_murderers_win():
    moves = [*SUNG, verdict(Bo="Di", Cy="Di", Di="Cy", Ed="Di", Flo="Di")]
    assert result(moves)["rounds"] == [{"caught": False, "winners": ["Cy"], "points": None}]


def test_winners_are_in_seat_order_wherever_the_bone_sits():
    moves = [move("deal", bone="Di", murderer="Bo"), *clues()]
    moves.append(verdict(Flo="Bo", Ed=None, Cy="Bo", Bo="Ed", Ann="Bo"))
    assert result(moves)["rounds"][0]["winners"] == ["Ann", "Cy", "Di", "Flo"]


@pytest.mark.parametrize(("played", "score"), [(1, 4), (2, 3), (3, 2), (4, 1)])
def test_an_earlier_seal_scores_more_even_if_the_murderer_escapes(played, score):
    moves = [DEAL, *clues(played), seal("Bo", "Cy"), *clues(4 - played), pointing(sealed=["Bo"])]
    assert points(moves) == {"Ann": score, "Bo": score, "Cy": 3, "Di": 0, "Ed": 0, "Flo": 0}


def test_a_wrong_seal_and_the_murderers_bluff_earn_no_bonus():
    moves = [DEAL, *clues(1), seal("Bo", "Di"), seal("Cy", "Bo"), *clues(3)]
    moves.append(pointing(sealed=["Bo", "Cy"], Di="Cy"))
    assert points(moves) == {"Ann": 1, "Bo": 0, "Cy": 3, "Di": 1, "Ed": 0, "Flo": 0}


def test_the_bone_scores_as_the_best_innocent_and_never_as_the_murderer():
    assert points([*SUNG, pointing()]) == {"Ann": 0, "Bo": 0, "Cy": 4, "Di": 0, "Ed": 0, "Flo": 0}


def test_when_everyone_has_sealed_the_verdict_is_empty():
    seals = [seal("Bo", "Cy"), seal("Cy", "Di"), seal("Di", "Cy")]
    moves = [DEAL, *clues(3), *seals, *clues(1), verdict()]
    assert points(moves, players=4) == {"Ann": 3, "Bo": 3, "Cy": 0, "Di": 3}


def escapes(rounds):
    """The Bone goes round a table of four, and each time the player on their left gets away."""
    for index in range(rounds):
        bone, murderer = NAMES[index % 4], NAMES[(index + 1) % 4]
        yield move("deal", bone=bone, murderer=murderer)
        yield from clues()
        yield verdict(**{name: None for name in NAMES[:4] if name != bone})


def test_a_scored_game_lasts_three_rounds_and_a_tie_is_shared():
    midway = result(escapes(2), players=4, scoring=True)
    assert (midway["finished"], midway["winners"]) == (False, [])
    assert midway["scores"] == {"Ann": 0, "Bo": 2, "Cy": 2, "Di": 0}
    ended = result(escapes(3), players=4, scoring=True)
    assert (ended["finished"], ended["winners"]) == (True, ["Bo", "Cy", "Di"])


def test_scores_add_up_over_the_rounds():
    ended = result(escapes(5), players=4, scoring=True, rounds=5)
    assert (ended["scores"], ended["winners"]) == ({"Ann": 2, "Bo": 4, "Cy": 2, "Di": 2}, ["Bo"])


def test_without_scoring_play_goes_on_whatever_rounds_says():
    going = result(escapes(25), players=4, rounds=1)
    assert (going["finished"], len(going["rounds"])) == (False, 25)


def test_a_seal_lasts_only_its_own_round():
    first = [DEAL, *clues(1), seal("Di", "Cy"), *clues(3), pointing(4, sealed=["Di"])]
    second = [move("deal", bone="Bo", murderer="Cy"), *clues(), verdict(Ann=None, Cy=None, Di="Cy")]
    assert result(first + second, players=4, scoring=True)["rounds"][1]["points"]["Di"] == 1


def test_a_record_with_no_judged_round_has_every_score_at_zero():
    assert result(SUNG, players=4, scoring=True) == {
        "finished": False,
        "winners": [],
        "scores": {"Ann": 0, "Bo": 0, "Cy": 0, "Di": 0},
        "rounds": [],
    }


def test_untracked_tokens_and_extra_keys_do_not_change_the_result():
    untracked = [{**DEAL, "hands": 7}, *[move("clue", space=None, card="?")] * 4, pointing()]
    assert result(untracked, clues="table") == result([*SUNG, pointing()])


def test_a_picked_lead_binds_only_the_first_deal():
    assert len(result(escapes(2), players=4, lead="Ann")["rounds"]) == 2
    assert_last_move_is_illegal(record("singing-bone", [DEAL], lead="Bo"), "lead picked Bo")


def test_nobody_seals_without_scoring():
    assert_last_move_is_illegal(record("singing-bone", [*SUNG, seal("Bo", "Cy")]), "scoring")


def test_no_move_follows_the_last_round():
    moves = [*SUNG, pointing(), move("deal", bone="Bo", murderer="Cy")]
    assert_last_move_is_illegal(record("singing-bone", moves, scoring=True, rounds=1), "over")


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        (clues(1), "deal"),
        ([seal("Bo", "Cy")], "deal"),
        ([pointing()], "deal"),
        ([move("deal", bone="Ann", murderer="Ann")], "Bone cannot be the murderer"),
        ([move("deal", bone="Zed", murderer="Cy")], "Zed"),
        ([move("deal", bone="Ann", murderer="cy")], "not at the table"),
        ([move("deal", bone="Ann", murderer=["Cy"])], "not at the table"),
        ([move("deal", bone="Ann")], "murderer is missing"),
        ([DEAL, DEAL], "no verdict"),
        ([*SUNG, pointing(), DEAL], "clockwise, to Bo"),
        ([*SUNG, pointing(), move("deal", bone="Flo", murderer="Cy")], "clockwise, to Bo"),
        ([*SUNG, *clues(1)], "four clues"),
        ([*SUNG, pointing(), *clues(1)], "deal"),
        ([DEAL, move("clue")], "space is missing"),
        *[([DEAL, move("clue", space=bad)], "1 to 6") for bad in (0, 7, True, 1.0, "1", [1], {})],
        ([DEAL, seal("Bo", "Cy")], "first clue"),
        ([*SUNG, seal("Ann", "Cy")], "Bone"),
        ([*SUNG, seal("Bo", "Ann")], "Bone"),
        ([*SUNG, seal("Bo", "Bo")], "themself"),
        ([*SUNG, seal("Bo", None)], "accused is missing"),
        ([*SUNG, seal("Zed", "Cy")], "Zed"),
        ([*SUNG, seal("Bo", "Cy"), seal("Bo", "Di")], "already sealed"),
        ([*SUNG, pointing(), seal("Bo", "Cy")], "deal"),
        ([DEAL, *clues(3), pointing()], "four clues"),
        ([*SUNG, pointing(), pointing()], "deal"),
        ([*SUNG, pointing(sealed=["Flo"])], "leaves out Flo"),
        ([*SUNG, seal("Bo", "Cy"), pointing()], "Bo has already sealed"),
        ([*SUNG, pointing(Ann="Cy")], "Bone"),
        ([*SUNG, pointing(Bo="Ann")], "Bone"),
        ([*SUNG, pointing(Cy="Cy")], "themself"),
        ([*SUNG, pointing(Zed="Cy")], "Zed"),
        *[([*SUNG, pointing(Bo=bad)], "not at the table") for bad in ("", False, 0, [], {})],
        *[([*SUNG, move("verdict", accusations=bad)], "map") for bad in (None, list(NOBODY))],
        ([*SUNG, move("verdict")], "accusations"),
        *[([DEAL, move(bad)], "do must be") for bad in ("mark", "judge", "Clue", None, [], 1)],
        *[([bad], "object") for bad in ("deal", None, 1, [DEAL])],
        ([{}], "do must be"),
    ],
)
def test_an_illegal_move_is_refused_by_its_number_and_changes_nothing(moves, reason):
    assert_last_move_is_illegal(record("singing-bone", moves, scoring=True), reason)


def test_options_left_out_take_their_defaults():
    assert Game(NAMES[:4], {}).options == {
        **{"lead": None, "evidence": "device", "clues": "device", "night": "pass"},
        **{"device_leads": False, "voice": "plain"},
        **{"scoring": False, "rounds": 3, "glass_s": 60, "half": "escapes"},
    }


@pytest.mark.parametrize(
    ("name", "allowed", "refused"),
    [
        ("lead", [None, "Di"], ["Ed", "", False, 0, ["Di"]]),
        ("evidence", ["device", "table"], ["screen", None, True, ["table"]]),
        ("clues", ["device", "table"], ["Table", {}]),
        ("night", ["pass", "narrated"], ["day", 0]),
        ("scoring", [False, True], [0, 1, "true", None]),
        ("rounds", [1, 20], [0, 21, True, 3.0, "3", None]),
        ("glass_s", [10, 600], [0, 9, 601]),
        ("half", ["escapes", "convicts"], ["draws", False]),
        ("hand", [], [4]),
    ],
)
def test_an_option_takes_its_listed_values_and_no_others(name, allowed, refused):
    for value in allowed:
        assert Game(NAMES[:4], {name: value}).options[name] == value
    for value in refused:
        with pytest.raises(RuleError, match=name):
            Game(NAMES[:4], {name: value})


@pytest.mark.parametrize("players", [0, 3, 11])
def test_the_table_is_four_to_ten(players):
    with pytest.raises(RuleError, match="4 to 10 players"):
        Game(NAMES[:players], {})


def seat(names):
    return move("seat", players=names.split())


def unsolved_round(bone, murderer, table):
    others = [name for name in table.split() if name != bone]
    return [move("deal", bone=bone, murderer=murderer), *clues(), verdict(**dict.fromkeys(others))]


FIRST_ROUND = unsolved_round("Ann", "Cy", "Ann Bo Cy Di")


@pytest.mark.parametrize(
    ("seats", "bone"),
    [("Di Cy Bo Ann", "Bo"), ("Ann Ed Cy Di", "Cy"), ("Ann Gus Ed Flo", "Gus")],
)
def test_the_bone_passes_in_the_old_order_to_the_first_still_seated(seats, bone):
    for name in seats.split():
        moves = [*FIRST_ROUND, seat(seats), move("deal", bone=name, murderer=seats.split()[-1])]
        if name == bone:
            assert len(result(moves, 4)["rounds"]) == 1
        else:
            assert_last_move_is_illegal(record("singing-bone", moves, 4), f"to {bone}")


def test_scores_keep_everyone_who_has_played_and_only_those_seated_can_win():
    away, back = "Ann Bo Di Ed", "Ann Bo Cy Di Ed"
    moves = [*unsolved_round("Ann", "Cy", back), seat(away), *unsolved_round("Bo", "Di", away)]
    ended = result(moves, 5, scoring=True, rounds=2)
    assert ended["scores"] == {"Ann": 0, "Bo": 0, "Cy": 3, "Di": 2, "Ed": 0}
    assert (ended["winners"], list(ended["rounds"][1]["points"])) == (["Di"], away.split())
    moves += [seat(back + " Flo"), *unsolved_round("Di", "Cy", back + " Flo")]
    ended = result(moves, 5, scoring=True)
    assert (ended["scores"]["Cy"], ended["scores"]["Flo"], ended["winners"]) == (7, 0, ["Cy"])


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ([seat("Ann Bo Cy Di")], "between a verdict and the next deal"),
        ([*FIRST_ROUND[:2], seat("Ann Bo Cy Di")], "between a verdict and the next deal"),
        ([*FIRST_ROUND, seat("Ann Bo Cy")], "4 to 10 players"),
        ([*FIRST_ROUND, seat("Ann Bo Cy Cy")], "two players would be called Cy"),
        ([*FIRST_ROUND, seat("Ann Bo Cy di")], "two players would be called di"),
        ([*FIRST_ROUND, move("seat", players=["Ann", "Bo", "Cy", 4])], "needs a name"),
        ([*FIRST_ROUND, move("seat")], "must be a list"),
    ],
)
def test_a_seating_that_the_rules_forbid_is_refused(moves, reason):
    assert_last_move_is_illegal(record("singing-bone", moves, 4), reason)
