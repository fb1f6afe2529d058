"""Draws a random evening: a board, names, a pack, and perhaps a game to begin with."""

import functools

from inquest.store import archive, documents
from inquest_sim.cpython_runtime import CPythonRuntime
from inquest_sim.handheld import Handheld
from inquest_tools.boards import load_board
from inquest_tools.packs import compile_pack, load_pack
from inquest_tools.packs.pack import Pack
from tests.support.table import LARGE, NAMES, SMALL, WIDEST_NAMES, fresh_flash, game

FITTINGS = (
    (LARGE, "ssd1683"),
    (LARGE, "uc8276c"),
    (SMALL, None),
    (LARGE, "ssd1683"),
    (LARGE, "uc8276c"),
    ("magtag", None),
)
ODD_NAMES = ["Zoë", "Łukasz", "Ωμέγα", "Жанна", "O'Neil", "%s", "{0}", "[bold]", "../x", 'A "B"']
ODD_NAMES += ["Mary Jane", "Nguyễn"]
LABELS_AS_NAMES = ["Nobody", "Cancel", "Done", "Close", "drawn", *NAMES[5:]]
EVENTFUL = "data/packs/eventful.deck"
LED_SEEDS = range(70, 100)  # of every hundred, those on which the device leads
COLD_SEEDS = LED_SEEDS[-6:]
LED = {"device_leads": True, "lead": None, "evidence": "device", "clues": "device", "night": "pass"}

profile = functools.cache(load_board)


def handheld_with(files, board=LARGE, seed=1, controller=None):
    """Not yet powered on. `files` are laid over a fresh flash."""
    return Handheld(profile(board), CPythonRuntime(fresh_flash(board) | files), seed, controller)


def draw_evening(chance, seed):
    """Files for the flash, and a record for `--start` or None to begin at Home."""
    names = chance.choice([NAMES, NAMES, WIDEST_NAMES, ODD_NAMES, LABELS_AS_NAMES])
    pack = chance.choice(["packs/standard.deck", "packs/family.deck", EVENTFUL, EVENTFUL])
    settings = {"pack": pack, "track": chance.random() < 0.7, "sound": chance.random() < 0.7}
    files = {EVENTFUL: _eventful_pack(), "data/settings": documents.encode("settings", settings)}
    if chance.random() < 0.8:
        roster = [[name, chance.random() < 0.6] for name in names]
        files["data/roster"] = documents.encode("roster", roster)
    if seed % 20 == 15:  # The records are nearly full.
        files |= {archive.path(serial): b" " * 40_000 for serial in range(1, 7)}
    start = _draw_game(chance, names) if seed % 5 else None
    if start and seed % 100 in LED_SEEDS:
        start["options"] |= LED | {"voice": chance.choice(["plain", "subtle"])}
        del start["players"][-1]
    if start and seed % 100 in COLD_SEEDS:
        start = game("cold-case", 1, decks=start["game"], voice=start["options"]["voice"])
    return files, start


def _draw_game(chance, names):
    name = chance.choice(["singing-bone", "deception", "deception"])
    most = 10 if name == "singing-bone" else 12
    players = names[: chance.choice([4, 5, 6, 6, chance.randint(4, most)])]
    options = {
        "lead": chance.choice([None, *players[:2]]),
        "evidence": chance.choice(["device", "table"]),
        "clues": chance.choice(["device", "device", "table"]),
        "night": chance.choice(["pass", "narrated"]),
    }
    if name == "singing-bone":
        options["scoring"] = chance.random() < 0.6
        options["rounds"] = chance.choice([1, 1, 2, 3])
        options["glass_s"] = chance.choice([10, 60, chance.randint(10, 600)])
        options["half"] = chance.choice(["escapes", "convicts"])
    else:
        options["accomplice"] = len(players) >= 6 and chance.random() < 0.8
        options["witness"] = options["accomplice"] and chance.random() < 0.7
        options["events"] = chance.random() < 0.7
        options["crime"] = chance.choice(["picked", "picked", "dealt"])
        options["hand"] = chance.randint(3, 5)
        options["speech_s"] = chance.choice([0, 10, 30, chance.randint(10, 300)])
    return game(name, players, **options)


@functools.cache
def _eventful_pack():
    """Decks so short that they are topped up, and that most tiles drawn are events."""
    decks = load_pack("family").decks
    short = {deck: decks[deck][:2] for deck in ("scene", "means", "possession", "song", "location")}
    return compile_pack(Pack("Eventful", "eventful", short))
