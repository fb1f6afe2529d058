"""The browser reads a list on MicroPython, and must get what the command gets on CPython."""

import json
import subprocess
import sys

from inquest_tools import resources
from inquest_tools.simulator.interpreter import micropython
from tests.support.pasted import PASTED_NAMES

SCRIPT = """
import json, sys
sys.path.insert(0, sys.argv[1])
from inquest_sim.lists.cards import read_cards
from inquest_sim.lists.checks import Checked
from inquest_sim.lists.deck_file import deck_bytes
from inquest_sim.lists.lines import text_lines
from inquest_sim.lists.names import read_names

class Deck:
    fewest, effects = 2, ()
    def __init__(self, name, columns):
        self.name, self.columns = name, columns

class Lettering:
    folded = lambda self, text: text.replace("A", "a")
    shown = lambda self, text: text.replace(" 🔪", "")
    width = lambda self, text: 16 * len(text)
    problem = lambda self, *_: None

decks = {"means": Deck("means", []), "scene": Deck("scene", ["space%d" % n for n in range(1, 7)])}
for text in json.load(open(sys.argv[2])):
    named, remarks = read_names(text_lines(text))
    checked = Checked(read_cards(text_lines(text), "means", decks), decks, Lettering())
    said = [remark.in_english() for remark in remarks + checked.remarks]
    compiled = deck_bytes("Ż", {"means": checked.cards().get("means", [])}, decks)
    cards = compiled[compiled.index(b"\\n") + 5 :].hex()
    print("|".join([name for _, name in named] + said + [cards]))
"""
CARDS = [
    'Nóż 🔪\n"Big\nknife"\n# of guests\nAxe\naxe\nFar too long for a card',
    "Axe 🔪\nAxe\n# soft\n\nScene:\nSky: a, b, c, d, e, e\nSea;1;2",
]


def test_micropython_reads_checks_and_compiles_each_list_as_cpython_does(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT, "utf-8")
    (tmp_path / "lists.json").write_text(
        json.dumps(PASTED_NAMES + CARDS, ensure_ascii=False), "utf-8"
    )
    words = [tmp_path / "script.py", resources.SIMULATOR.parent, tmp_path / "lists.json"]
    real, host = (
        subprocess.check_output([python, *words]) for python in (micropython(), sys.executable)
    )
    assert real.decode().splitlines() == host.decode().splitlines()
    assert "differ only by symbols" in real.decode()
