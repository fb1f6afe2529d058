"""`inquest sim --headless`, as another program would drive it."""

import json
import subprocess
import sys

import pytest
from PIL import Image

from inquest_tools.cli import main
from tests.support.plays import singing_bone
from tests.support.table import LARGE, Table, fresh_flash

KEYS = {
    "screen",
    "phase",
    "private_to",
    "text",
    "choices",
    "selected",
    "now_ms",
    "refreshes",
    "glass",
}
FIRST_DEAL = [{"press": "ok"}] * 4


def headless(requests, *options):
    lines = [each if isinstance(each, str) else json.dumps(each) for each in requests]
    command = [sys.executable, "-m", "inquest_tools", "sim", "--headless", *map(str, options)]
    done = subprocess.run(command, input="\n".join(lines), capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_it_answers_every_line_and_the_same_seed_gives_the_same_replies(tmp_path):
    shot = tmp_path / "glass.png"
    requests = [*FIRST_DEAL, {"wait": 500}, {"cut": True}, {"screenshot": str(shot)}]
    replies = headless(requests, "--seed", 5)
    assert [set(reply) for reply in replies] == [KEYS] * 8
    assert replies[-1]["phase"] == "night"
    assert replies[6]["now_ms"] > replies[5]["now_ms"] >= replies[4]["now_ms"] + 500
    assert Image.open(shot).size == (400, 300)
    assert headless(requests, "--seed", 5) == replies
    assert headless(requests, "--seed", 6)[-1]["glass"] != replies[-1]["glass"]


def test_a_bad_request_gets_an_error_and_changes_nothing(tmp_path):
    bad = ["{", "[]", "{}", "[" * 100_000, {"press": "left"}, {"press": ["ok"]}, {"wait": -1}]
    bad += [{"wait": True}, '{"wait": NaN}', {"cut": False}, {"press": "ok", "hold": "ok"}]
    bad += [{"jump": 1}, {"press": "ok", "screenshot": str(tmp_path / "no" / "x.png")}]
    first, *errors, last = headless([*bad, {"record": True}])
    assert [list(reply) for reply in errors] == [["error"]] * len(bad)
    assert last == first | {"record": None}


def test_the_flash_persists_only_where_it_is_asked_to(tmp_path):
    dealt = headless([*FIRST_DEAL, {"record": True}], "--flash", tmp_path, "--pack", "family")[-1]
    assert headless([{"record": True}], "--flash", tmp_path)[-1]["record"] == dealt["record"]
    assert headless([])[0]["screen"] == "home"


def test_start_fixes_the_roles_and_not_the_cards(tmp_path):
    def deal(murderer):
        path = tmp_path / "start.json"
        path.write_text(json.dumps(singing_bone(roles={"bone": "Ann", "murderer": murderer})))
        return headless([{"record": True}], "--start", path, "--seed", 1)[-1]["record"]["moves"][0]

    assert deal("Bo") == deal("Gus") | {"murderer": "Bo"}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"moves": [*singing_bone()["moves"], {"do": "clue", "space": 1}]}, "Remove move 2"),
        ({"moves": [{"do": "deal", "bone": "Ann", "murderer": "Ann"}]}, "move 1"),
        ({"players": ["Ann", "Bo", "Cy", "🐈"]}, "U+1F408"),
        ({"options": {"rounds": 0}}, "rounds"),
    ],
)
def test_a_bad_start_file_is_refused_with_its_cause(change, message, tmp_path, capsys):
    path = tmp_path / "start.json"
    path.write_text(json.dumps(singing_bone() | change))
    assert main(["sim", "--headless", "--start", str(path)]) == 2
    assert message in capsys.readouterr().err


def test_a_file_cannot_be_the_flash(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["sim", "--headless", "--flash", str(tmp_path / "file")]) == 2
    assert "writable folder" in capsys.readouterr().err


def test_an_exception_in_the_firmware_is_not_hidden():
    path = "slot_a/inquest/home/players.py"
    table = Table(files={path: fresh_flash(LARGE)[path] + b"players = lambda *_: 1 // 0\n"})
    with pytest.raises(ZeroDivisionError):
        table.choose("Players")


def test_a_second_simulator_on_the_same_flash_is_refused(tmp_path):
    command = [sys.executable, "-m", "inquest_tools", "sim", "--headless", "--flash", tmp_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as first:
        assert json.loads(first.stdout.readline())["screen"] == "home"
        second = subprocess.run(command, input="", capture_output=True, text=True)
        first.kill()
    assert (second.returncode, "another Inquest is playing" in second.stderr) == (2, True)
    assert headless([], "--flash", tmp_path)[0]["screen"] == "home"
