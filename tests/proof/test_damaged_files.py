import json
import random

import pytest

from inquest.store import documents
from inquest_tools.packs import compile_pack, load_pack
from inquest_tools.packs.pack import Pack
from tests.proof.damage import damaged_bytes, misshapen
from tests.proof.depth import SOAK
from tests.proof.tolerant_table import TolerantTable, mid_game
from tests.support.table import NAMES, game

TRIES = 100 if SOAK else 3
DECK = "data/packs/own.deck"
HOME_DOCUMENTS = {
    "settings": {
        "sound": True,
        "usb": False,
        "pack": "packs/family.deck",
        "cards": ["device", "device"],
        "track": True,
        "last": "singing-bone",
        "options": {"singing-bone": {"scoring": True, "glass_s": 30, "lead": "Bo"}},
    },
    "roster": [[name, True] for name in NAMES[:4]],
    "standings": {"counted": [3, 1], "players": [["Ann", 2, 1, 0], ["Bo", 2, 0, 1]]},
    "seed": "5e" * 32,
}
GAMES = ("singing-bone", "deception")


def tries(label):
    return [random.Random(f"{label} {number}") for number in range(TRIES)]


def past_notices(table):
    while table.screen == "set-aside":
        table.press("ok")


def visit_home_and_deal(table):
    """Reads each document that Home knows, and must come to a fresh deal."""
    for label in ("Standings", "Players", "Settings"):
        past_notices(table)
        table.choose(label)
        past_notices(table)
        assert table.screen == label.lower(), table.handheld.app.fault
        table.press("back")
    table.choose("New game")
    for _ in range(8):
        if table.screen == "replace-game":
            table.choose("Deal")
        elif table.screen not in ("study", "crashed"):
            table.press("ok")
    assert table.screen == "study", table.handheld.app.fault


def play_a_while(table, presses):
    for _ in range(presses):
        if table.screen not in ("crashed", "home"):
            table.onward()


def home_files(kind, raw):
    sound = {
        f"data/{each}": documents.encode(each, HOME_DOCUMENTS[each]) for each in HOME_DOCUMENTS
    }
    return sound | {f"data/{kind}": raw}


@pytest.mark.parametrize("kind", HOME_DOCUMENTS)
def test_a_document_with_damaged_bytes_is_set_aside_whole_and_the_screen_says_so(kind):
    for chance in tries(kind):
        raw = damaged_bytes(chance, documents.encode(kind, HOME_DOCUMENTS[kind]))
        table = TolerantTable(files=home_files(kind, raw))
        visit_home_and_deal(table)
        assert "set-aside" in table.screens and raw in table.data.values(), raw


@pytest.mark.parametrize("kind", HOME_DOCUMENTS)
def test_a_document_of_the_wrong_shape_never_stops_the_next_game(kind):
    for chance in tries(kind):
        value = misshapen(chance, HOME_DOCUMENTS[kind])
        print(value)
        visit_home_and_deal(TolerantTable(files=home_files(kind, documents.encode(kind, value))))


@pytest.mark.parametrize("name", GAMES)
def test_a_save_with_damaged_bytes_is_set_aside_whole_and_the_screen_says_so(name):
    for chance in tries(name):
        files = mid_game(name) | {"data/game": damaged_bytes(chance, mid_game(name)["data/game"])}
        table = TolerantTable(files=files)
        if files["data/game"].split() == mid_game(name)["data/game"].split():
            assert table.phase == "play"  # Only the header's padding was lost.
            continue
        assert table.screen == "set-aside"
        past_notices(table)
        assert files["data/game"] in table.data.values()
        assert table.phase in ("night", "play") or "data/game.newer1" in table.data


@pytest.mark.parametrize("name", GAMES)
def test_a_save_of_the_wrong_shape_never_stops_the_next_game(name):
    for chance in tries(name):
        save = misshapen(chance, documents.decode("game", mid_game(name)["data/game"]))
        print(save)
        table = TolerantTable(files=mid_game(name) | {"data/game": documents.encode("game", save)})
        play_a_while(table, 15)
        if table.screen == "crashed":
            table.choose("Home")
            past_notices(table)
            assert table.screen == "home", table.handheld.app.fault
            visit_home_and_deal(table)


def small_deck():
    decks = {deck: cards[:6] for deck, cards in load_pack("family").decks.items()}
    return compile_pack(Pack("Own", "own", decks))


def misshapen_deck(chance):
    header, rest = small_deck().split(b"\n", 1)
    if chance.random() < 0.5:
        return json.dumps(misshapen(chance, json.loads(header))).encode() + b"\n" + rest
    decks = {deck: cards[:2] for deck, cards in load_pack("family").decks.items()}
    deck = decks[chance.choice(sorted(decks))]
    deck[0] = misshapen(chance, deck[0])
    return compile_pack(Pack("Own", "own", decks))


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize(
    "spoil",
    [lambda chance: damaged_bytes(chance, small_deck()), misshapen_deck],
    ids=["bytes", "shape"],
)
def test_a_spoilt_pack_never_stops_a_game(name, spoil):
    for chance in tries(name):
        files = {DECK: spoil(chance), "data/settings": documents.encode("settings", {"pack": DECK})}
        table = TolerantTable(game(name, 4), files)
        play_a_while(table, 30)
        assert "crashed" not in table.screens, table.handheld.app.fault


@pytest.mark.parametrize(
    ("kind", "value"),
    [
        ("roster", [[True, True]]),
        ("roster", [["Ann"]]),
        ("roster", [["Ann", True]] * 4),
        ("roster", [[name, True] for name in ("", "Bo", "Cy", "W" * 300)]),
        ("standings", {"counted": [None, 1], "players": []}),
        ("players", {"last_id": 1, "dealt": 0, "counted": [0, 0], "players": [["Ann", True]]}),
        ("settings", {"typing": [7], "wishes": {"deception": 7}, "setup": {"game": []}}),
        ("seed", 7),
        ("settings", [1]),
        ("settings", {"last": "chess"}),
        ("settings", {"last": "deception", "cards": ["device", "x"], "pack": 7}),
        ("settings", {"last": "deception", "options": {"deception": {"hand": 9}}}),
        ("settings", {"last": "deception", "options": {"deception": {"speech_s": 5}}}),
        ("settings", {"last": "deception", "options": {"deception": 7}}),
        ("game", [1]),
        ("game", {"closed": False}),
        ("game", {"closed": False, "serial": 1}),
    ],
)
def test_the_usual_game_can_be_set_up_and_played_whatever_a_document_holds(kind, value):
    table = TolerantTable(files=home_files(kind, documents.encode(kind, value)))
    play_to_a_result(table)


def test_an_event_of_an_unknown_effect_is_left_in_the_box():
    decks = {"event": [[f"Event {number}", "dance", ""] for number in range(6)]}
    decks["scene"] = load_pack("family").decks["scene"][:1]
    files = {DECK: compile_pack(Pack("Own", "own", decks))}
    files["data/settings"] = documents.encode("settings", {"pack": DECK})
    play_to_a_result(TolerantTable(game("deception", 4, events=True), files))


def play_to_a_result(table):
    for _ in range(200):
        assert table.screen != "crashed", table.handheld.app.fault
        if table.phase == "result":
            return
        table.onward()
    pytest.fail(f"stuck at {table.screen}")
