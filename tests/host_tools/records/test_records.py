"""Reading a game record, and `inquest replay --json`."""

import json

import pytest

from inquest_tools.records import read_record
from tests.support.moves import accuse, move, record
from tests.support.user_files import inquest, refusal, saved

BARE = {"format": 1, "game": "deception", "players": ["Ann", "Bo", "Cy", "Di"]}
SOLVED = [move("deal", scientist="Ann", murderer="Cy"), move("crime", means=1, clue=1)]
SOLVED.append(accuse("Bo", "Cy"))


def written(tmp_path, value):
    return saved(tmp_path, json.dumps(value), "game.json")


def test_options_and_moves_may_be_left_out_and_options_stay_as_written(tmp_path):
    assert read_record(written(tmp_path, BARE)) == {**BARE, "options": {}, "moves": []}
    assert read_record(written(tmp_path, {**BARE, "options": {"hand": 3}}))["options"] == {
        "hand": 3
    }


def test_replay_prints_the_result_as_one_line_of_json(tmp_path, capsys):
    code, out, err = inquest(
        capsys, "replay", written(tmp_path, {**BARE, "moves": SOLVED}), "--json"
    )
    assert (code, err) == (0, "")
    assert out == '{"finished": true, "winners": ["Ann", "Bo", "Di"], "answers": [true]}\n'


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_an_illegal_move_exits_2_and_prints_no_half_result(tmp_path, capsys, flags):
    path = written(tmp_path, {**BARE, "moves": [*SOLVED[:2], accuse("Bo", "\x1b[2J" * 9999)]})
    code, out, err = inquest(capsys, "replay", path, *flags)
    assert (code, out) == (2, "")
    assert "game.json: move 3 is illegal: accused names \\x1b[2J" in err
    assert "\x1b" not in err
    assert len(err) < 1000


def test_a_name_is_the_same_composed_or_not_and_need_not_be_in_the_font(tmp_path, capsys):
    moves = [move("deal", scientist="猫", murderer="Cy"), SOLVED[1], accuse("Zoë", "Cy")]
    path = written(tmp_path, record("deception", moves, ["猫", "Zoe\u0308", "Cy", "👩‍🔬"]))
    assert json.loads(inquest(capsys, "replay", path, "--json").out)["winners"] == [
        "猫",
        "Zoë",
        "👩‍🔬",
    ]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer Inquest"),
        *[({"format": bad}, '"format": 1') for bad in (0, True, 1.0, "1", None)],
        ({"game": "cluedo"}, "unknown game 'cluedo'"),
        ({"game": ["deception"]}, "singing-bone, deception or cold-case"),
        *[({"players": bad}, "list of names") for bad in ("Ann", None, [1, 2, 3, 4], {"Ann": 1})],
        ({"players": ["Ann", "Bo", "Cy"]}, "4 to 12 players"),
        ({"players": ["Ann", "Bo", "Cy", "ann"]}, "player 4: 'ann' is a duplicate of player 1"),
        ({"players": ["Ann", "", "Cy", "Di"]}, "player 2: the name is blank"),
        ({"players": ["Ann", "Bo", "Cy", "D" * 17]}, "17 characters"),
        ({"players": ["Ann", "Bo", "Cy", "D\ni"]}, "control character U+000A"),
        ({"players": ["Ann", "Bo", "Cy", "\u202eiD"]}, "control character U+202E"),
        ({"players": ["Ann", "Bo", "Cy", "\ud800"]}, "lone surrogate"),
        ({"options": []}, '"options" must be an object'),
        ({"options": {"hands": 4}}, "unknown option hands"),
        ({"options": {"lead": "Ed"}}, "Ed, who is not at the table"),
        ({"moves": {}}, '"moves" must be a list'),
        ({"move": SOLVED}, "did you mean 'moves'?"),
        ({"Options": {}}, "did you mean 'options'?"),
    ],
)
def test_a_wrong_field_is_named(tmp_path, change, cause):
    assert cause in refusal(read_record, written(tmp_path, {**BARE, **change}))


def test_a_key_of_the_users_own_is_let_be(tmp_path):
    assert read_record(written(tmp_path, {**BARE, "notes": "Friday"}))["notes"] == "Friday"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("[]", "one JSON object"),
        ("{}", '"format" is missing'),
        ('{"format": 1,\n"game": "dec', "line 2, column 9: it ends too soon"),
        ('{"format": 1,}', "a comma with nothing after it"),
        ("{“format”: 1}", "straight double quotes"),
        ('// Friday\n{"format": 1}', "a comment"),
        ('{"format": 1} {"format": 1}', "extra data"),
        ('{"format": 1, "format": 1}', "duplicate key 'format'"),
        ('{"moves": [{"Zo\\u00eb": 1, "Zoe\\u0308": 2}]}', "duplicate key 'Zoë'"),
        ('{"format": NaN}', "NaN"),
        pytest.param('{"format": ' + "9" * 5000 + "}", "too large", id="huge number"),
        pytest.param("[" * 40 + "]" * 40, "nested", id="deep"),
        pytest.param("[" * 400_000, "nested", id="bottomless"),
    ],
)
def test_broken_json_is_explained(tmp_path, text, cause):
    assert cause in refusal(read_record, saved(tmp_path, text))
