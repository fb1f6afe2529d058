"""The ESP32 port gives Python 15,360 bytes of stack. The firmware leaves a quarter to spare."""

import ast
import functools
import json
import subprocess
from pathlib import Path

import pytest

import inquest_sim
from inquest_tools.bench import scripts
from inquest_tools.boards import load_board
from inquest_tools.image import build_image, compile_files, flash_files, write_files
from inquest_tools.image.bundling import bundled
from inquest_tools.simulator.interpreter import micropython
from tests.proof.depth import SOAK

MOST_BYTES = 15_360 * 3 // 4
BOARD = load_board("crowpanel-42")


def led_by_the_device(board):
    table = scripts.Recording(board, {})
    table.choose("New game", "Singing Bone", "3 players", "Deal")
    table.play_until("revealed")
    table.menu("Home", "New game", "Deception", "3 players", "Deal", "Deal")
    table.play_until("solution")
    table.choose("Home", "New game", "Cold Case", "Decks", "Deal")
    table.play_until("case-scores")
    return table


GAMES = {
    "led": led_by_the_device,
    "singing-bone": scripts.singing_bone,
    "deception": scripts.heaviest,
}


def gauged(path, source):
    tree = ast.parse(source)
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Module | ast.FunctionDef):
            name = f"{path.removeprefix('inquest/')}:{getattr(node, 'name', 'import')}"
            node.body.insert(0, ast.parse(f"gauge({name!r})").body[0])
    return ast.unparse(tree).encode()


@functools.cache
def gauged_flash():
    image = build_image(BOARD, compiled=False)
    image |= {path: gauged(path, image[path]) for path in image if path.endswith(".py")}
    return flash_files(bundled(compile_files(image)))


def measure(folder, files, steps):
    write_files(folder, files | {"script": "\n".join(steps).encode()})
    done = subprocess.run(
        [micropython(), "-X", "heapsize=8M", Path(__file__).with_name("stack_gauge.py")],
        cwd=folder,
        env={"MICROPYPATH": f"{Path(inquest_sim.__file__).parents[1]}:.frozen"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("game", GAMES if SOAK else ["led", "deception"])
def test_the_deepest_call_leaves_a_quarter_of_the_chips_stack(game, tmp_path):
    table = GAMES[game](BOARD)
    found = measure(tmp_path, gauged_flash() | table.data, table.steps)
    assert found["screen"] == table.screen
    assert found["bytes"] <= MOST_BYTES, " > ".join(found["where"])


def test_a_long_chain_of_calls_is_found_too_deep(tmp_path):
    chain = gauged("chain.py", "def link(n):\n    return n and link(n - 1)\nlink(40)\n")
    files = gauged_flash()
    found = measure(tmp_path, files | {"main.py": chain + b"\n" + files["main.py"]}, [])
    assert found["bytes"] > MOST_BYTES
    assert found["where"].count("chain.py:link") == 41
