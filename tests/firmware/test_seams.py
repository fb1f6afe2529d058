"""The mistakes that `make lint` must refuse, and the seams that no linter sees."""

import ast
import json
import re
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
        '+ [choice(say("Keep talking"), go_back)]',
        '+ [("Keep talking", go_back)]',
        "list-item",
    ),
    "a screen is taken for an action": (BOARD, 'opens(say("Evidence")', 'choice("Go"', "arg-type"),
    "a view's key is misspelt": (SCENE, 'view["draw_due"]', 'view["draw_do"]', "typeddict-item"),
    "a public title is a secret": (
        BOARD,
        'say("The Bone is silent")',
        "play.game.murderer",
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


# What a public screen might try, to get at the roles.
WAYS_TO_THE_SAVE = [
    "from inquest.store import saves",
    "import inquest.store.documents",
    "from inquest.games.deception.state import State",
    "from inquest.games.deception.rules import Game",
    "from inquest.match.match import Match",
    "import sys",
]
SCREENS = [SCENE, "games/deception/table_view.py", "match/screens/menu.py", "ui/typing_pad.py"]


def test_lint_refuses_a_screen_that_imports_the_store_or_the_hidden_state(tmp_path):
    shutil.copytree(CHECKOUT / "firmware/inquest", tmp_path / "inquest")
    shutil.copy(CHECKOUT / "pyproject.toml", tmp_path)
    planted = {}
    for file, way in [(SCENE, way) for way in WAYS_TO_THE_SAVE] + [
        (file, "from inquest.store import roster") for file in SCREENS
    ]:
        path = tmp_path / "inquest" / file
        path.write_text(f"{path.read_text()}{way}\n")
        planted[file, way] = path.read_text().count("\n")
    command = [Path(sys.executable).with_name("lint-imports"), "--contract", "screens"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    said = " ".join(done.stdout.split())
    assert done.returncode == 1
    for (file, way), line in planted.items():
        module = "inquest." + file.removesuffix(".py").replace("/", ".")
        assert re.search(rf"{module} -> \S+ \((l\.\d+, )*l\.{line}\b", said), (file, way)


@pytest.mark.parametrize(
    ("mistake", "rule"), [('open("data/game")', "PTH123"), ("play._match.game", "SLF001")]
)
def test_lint_refuses_a_screen_that_goes_round_its_view(mistake, rule):
    command = [sys.executable, "-m", "ruff", "check", "--stdin-filename"]
    command += [f"firmware/inquest/{SCENE}", "-"]
    source = f"def screen(play: object) -> object:\n    return {mistake}\n"
    done = subprocess.run(command, cwd=CHECKOUT, input=source, capture_output=True, text=True)
    assert rule in done.stdout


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
    sitting = at("board", singing_bone()).handheld.app.sitting
    screen = sitting.parts.role(sitting.play, "Cy", "role", ("Hide it", sitting.play.next_step))
    assert screen.cover
    assert "murderer" not in str(screen.rows)
