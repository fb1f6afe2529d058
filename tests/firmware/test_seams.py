"""The mistakes that `make lint` must refuse, and the seams that no linter sees."""

import ast
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from inquest_tools import resources
from tests.support.plays import at, deception, miss, seal, singing_bone

CHECKOUT = Path(__file__).parents[2]
BOARD, SCENE = "games/singing_bone/screens/board.py", "games/deception/screens/scene.py"
# Where, the sound code, the mistake, and what mypy says of it.
MISTAKES = {
    "a choice lacks an argument": (BOARD, "play.seal, by, accused)", "play.seal, by)", "call-arg"),
    "a choice is a bare tuple": (
        BOARD,
        'append(choice(say("Keep talking"), go_back))',
        'append(("Keep talking", go_back))',
        "arg-type",
    ),
    "a screen is taken for an action": (BOARD, 'opens(say("Evidence")', 'choice("Go"', "arg-type"),
    "a screen is named by a string": (
        SCENE,
        "play.badges_screen",
        'play.open, "acusing", "badgez"',
        "attr-defined",
    ),
    "a view's key is misspelt": (SCENE, 'view["draw_due"]', 'view["draw_do"]', "typeddict-item"),
    "a public title is a secret": (
        BOARD,
        'say("The Bone is silent")',
        'play.private(play.lead)["murderer"]',
        "attr-defined",
    ),
}


@pytest.fixture(scope="module")
def refusals(tmp_path_factory):
    """Makes every mistake in one copy of the firmware. Gives the error codes on each one's line."""
    folder = tmp_path_factory.mktemp("mistakes")
    shutil.copytree(CHECKOUT / "firmware", folder / "firmware")
    (folder / ".venv").symlink_to(CHECKOUT / ".venv")
    lines = {}
    for name, (file, sound, faulty, _) in MISTAKES.items():
        path = folder / "firmware/inquest" / file
        before, after = path.read_text().split(sound, 1)
        path.write_text(before + faulty + after)
        lines[name] = f"{file}:{before.count(chr(10)) + 1}:"
    command = [sys.executable, "-m", "mypy", "--config-file", "firmware/mypy.ini"]
    said = subprocess.run(command, cwd=folder, capture_output=True, text=True).stdout.splitlines()
    return {name: " ".join(each for each in said if line in each) for name, line in lines.items()}


@pytest.mark.parametrize("mistake", MISTAKES)
def test_lint_refuses(mistake, refusals):
    assert f"[{MISTAKES[mistake][3]}]" in refusals[mistake]


def test_the_app_and_the_console_share_no_private_state():
    def private_names(file):
        tree = ast.parse((resources.FIRMWARE / file).read_text())
        used = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
        return {name for name in used if name.startswith("_") and name != "__init__"}

    assert not private_names("app.py") & private_names("console.py")


def containers(value):
    if isinstance(value, dict | list):
        yield value
        for part in value.values() if isinstance(value, dict) else value:
            yield from containers(part)


@pytest.mark.parametrize("name", ["singing-bone", "deception"])
def test_the_public_view_is_whole_plain_json_that_shares_nothing_with_the_game(name):
    def check(table):
        match = table.handheld.app.match
        view = match.view
        assert json.loads(json.dumps(view)) == view
        live = {id(part) for part in containers([match.save, vars(match.game)])}
        assert not live & {id(part) for part in containers(view)}
        return view

    if name == "singing-bone":
        table = at("board", singing_bone(scoring=True, rounds=1))
        seal(table, "Bo", "Cy")
    else:
        table = at("presentation", deception(accomplice=True, witness=True))
        miss(table, "Di")
    view = check(table)
    assert (view["lead"], view["players"]) == ("Ann", table.record["players"])
    assert list(view["hands"]) == view["suspects"] == view["players"][1:]
    assert view["clues"][0]["words"] in table.words
    assert 0 < view["clock"]["left_ms"] <= view["clock"]["total_s"] * 1000
    table.watchers.append(check)
    table.play_until("winners", "solution")


def test_a_private_screen_is_not_even_made_while_its_cover_is_shut():
    match = at("board", singing_bone()).handheld.app.match
    screen = match.role_screen("Cy", "role", ("Hide it", match.next_step))
    assert screen.cover
    assert "murderer" not in str(screen.rows)


def test_a_match_still_answers_to_its_released_names():
    table = at("board", singing_bone())
    match = table.handheld.app.match
    assert (match.app, match.glass) == (table.handheld.app, match.hourglass)
    assert (match.game, match.told, match.reminding) == ("singing-bone", match.players, False)
    assert match.restart_glass == match.restart_hourglass
    table.handheld.runtime.call(match.start_reminders)
    assert match.reminding and match.stop_reminders() and not match.reminding
    assert (match.looks("Bo", "role"), match.extra_looks()) == (1, [])
    assert not hasattr(match, "restart")
    table.handheld.runtime.call(match.leave)
    table.press("down")
    assert table.screen == "home"
