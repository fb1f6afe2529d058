"""Singing Bone and Deception with the device as the lead."""

import random

import pytest

from inquest.lead.links import PackLinks
from inquest.lead.scientist import Scientist
from inquest_tools.errors import UserError
from inquest_tools.image import pack_files
from inquest_tools.links.loader import deck_file
from inquest_tools.packs import load_pack
from inquest_tools.records import judge
from inquest_tools.records.story import tell
from tests.support.plays import at, miss, moves, point, seal, solve, to_the_draw
from tests.support.table import SMALL, Table, game
from tests.support.user_files import HEADER, pack_text, saved

LEADS = {"singing-bone": "bone", "deception": "scientist"}
FIRST_CLUE = {"singing-bone": "board", "deception": "scene"}


def led(name, players=3, murderer="Cy", **options):
    return game(
        name, players, {LEADS[name]: None, "murderer": murderer}, device_leads=True, **options
    )


def test_the_device_neither_wins_nor_scores():
    record = led("singing-bone", scoring=True, rounds=1)
    record["moves"] += [{"do": "clue", "space": 1}] * 4
    record["moves"].append({"do": "verdict", "accusations": {"Ann": "Cy", "Bo": "Cy", "Cy": "Bo"}})
    result = judge(record)
    assert (result["scores"], result["winners"]) == ({"Ann": 2, "Bo": 2, "Cy": 0}, ["Ann", "Bo"])


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        (led("singing-bone", 2), "3 to 10 players"),
        (led("singing-bone", lead="Ann"), "no room for option lead"),
        (led("singing-bone", night="narrated"), "needs night: pass"),
        (led("deception", evidence="table"), "needs evidence: device"),
        (led("deception", 4, accomplice=True), "needs 5 players"),
        (game("deception", 4, {"scientist": "Ann", "murderer": "Cy"}, device_leads=True), "null"),
        (game("singing-bone", 4, {"bone": None, "murderer": "Cy"}), "bone is missing"),
    ],
)
def test_what_the_device_cannot_lead_is_refused(record, reason):
    with pytest.raises(UserError, match=reason):
        judge(record)


@pytest.mark.parametrize(("title", "lead"), [("Singing Bone", "Bone"), ("Deception", "Scientist")])
def test_it_is_the_only_lead_for_three_and_one_choice_for_more(title, lead):
    table = Table()
    table.choose("New game", title, "3 players", f"{lead}: the device")
    assert table.choices == ["the device"]
    table.choose("the device", "Deal")
    assert table.record["options"]["device_leads"]
    table.menu("Home", "New game", title, "4 players", "Cards", "on the table")
    table.choose(f"{lead}: at random", "the device")
    assert not [label for label in table.choices if label.startswith("Cards")]
    table.choose("Deal", "Deal")
    options = table.record["options"]
    assert (options["device_leads"], options["voice"]) == (True, "subtle")


@pytest.mark.parametrize("name", LEADS)
def test_the_night_begins_at_the_first_seat_and_no_secret_opens_after_it(name):
    table = at("result", led(name))
    owners = [reply["private_to"] for reply in table.replies if reply["private_to"]]
    assert list(dict.fromkeys(owners)) == ["Ann", "Bo", "Cy"]
    assert not [
        reply for reply in table.replies if reply["private_to"] and reply["phase"] != "night"
    ]


@pytest.mark.parametrize(
    ("name", "end", "do", "key"),
    [("singing-bone", "revealed", "clue", "space"), ("deception", "solution", "mark", "spot")],
)
def test_the_reveal_and_the_story_say_what_each_clue_meant(name, end, do, key):
    table = Table(led(name, 6))
    table.watchers.append(lambda _: views.append(table.handheld.app.match.view))
    views = []
    table.play_until(end)
    assert not [view for view in views if "meant" in view and not view["judged"]]
    shown, story = table.read_all(), tell(table.record)
    assert len(moves(table, do)) == {"clue": 4, "mark": 8}[do]
    for move in moves(table, do):
        space = f"{move['card'][0]}: {move['card'][move[key]]}"
        assert f"{space} {move['meant'] or '(no fit)'}" in shown
        said = f"It meant: {move['meant']}." if move["meant"] else "Nothing fitted."
        assert f"{space} {said}" in " ".join(story.split())


@pytest.mark.parametrize("name", LEADS)
def test_the_first_clue_takes_the_same_time_whoever_is_guilty(name):
    times, clues = set(), set()
    for murderer in ("Ann", "Bo", "Cy"):
        table = at(FIRST_CLUE[name], led(name, murderer=murderer))
        table.onward()
        times.add(tuple(reply["now_ms"] for reply in table.replies))
        clues.add(str(table.record["moves"][-1]))
    assert len(times) == 1 < len(clues)


def test_a_seal_does_not_change_the_clues_and_a_cut_does_not_either():
    def clues(disturbed):
        table = at("last-chance", led("singing-bone", scoring=True))
        if disturbed:
            seal(table, "Ann", "Bo")
            table.cut_power()
        table.play_until("pointing")
        return moves(table, "clue")

    assert clues(True) == clues(False)


def test_rounds_follow_and_the_standings_count_only_people():
    table = Table(led("singing-bone"), SMALL)
    point(table, ["Cy", "Cy", "Ann"])
    table.choose("Next round")
    table.cut_power()
    table.play_until("board")
    table.menu("Look again", "Everyone in turn")
    table.play_until("revealed")
    assert [deal["bone"] for deal in moves(table, "deal")] == [None, None]
    assert judge(table.record)["rounds"][0]["winners"] == ["Ann", "Bo"]
    table.menu("Home", "Standings")
    assert table.read_all().count("of 2") == 3


def at_event(effect, tmp_path):
    """Five players with every role, about to draw in round 2, where this event lies if it may."""
    rows = [f"event,Knock {number},,,,,,,{effect}" for number in range(6)]
    files = pack_files([saved(tmp_path, pack_text(*rows, header=HEADER + ",effect"))], None)
    start = led("deception", 5, accomplice=True, witness=True, events=True, crime="dealt")
    start["moves"][0] |= {"accomplice": "Di", "witness": "Ed"}
    for seed in range(12):
        table = Table(start, seed=seed, files=files)
        if table.handheld.app.match.round["events"][0]:
            to_the_draw(table)
            return table
    return None


@pytest.mark.parametrize(
    ("effect", "key", "value"),
    [("rethink", "lift", 1), ("reopen", "replace", 2), ("deadline", "last", True)],
)
def test_the_device_carries_out_an_event(effect, key, value, tmp_path):
    table = at_event(effect, tmp_path)
    table.choose("Draw a tile")
    table.cut_power()
    table.choose("Draw a tile", "Carry it out")
    (event,) = moves(table, "event")
    assert (event[key] if key == "last" else len(event[key])) == value
    table.play_until("presentation")
    solve(table)
    assert judge(table.record)["answers"] == [True]


def test_the_badge_that_was_spent_first_comes_back(tmp_path):
    table = at_event("reinstate", tmp_path)
    miss(table, "Ed")
    miss(table, "Ann")
    table.choose("Draw a tile")
    assert "Ed gets their badge back." in table.text
    table.choose("Carry it out", "Draw a tile")
    assert moves(table, "event")[0]["badge"] == "Ed"
    assert len(moves(table, "replace")) == 1


@pytest.mark.parametrize("effect", ["tamper", "vouch"])
def test_an_event_that_needs_closed_eyes_is_left_out(effect, tmp_path):
    assert at_event(effect, tmp_path) is None


def test_a_rethink_leaves_each_half_of_the_solution_its_clue():
    pack = load_pack("standard")
    links = [PackLinks(deck_file(pack))]
    chance = random.Random(1)

    def drawn(deck, count):
        return ["\t".join(card) for card in chance.sample(pack.decks[deck], count)]

    for _ in range(200):
        rows = drawn("means", 12), drawn("clue", 12)
        hands = ["\n".join("\t".join(row[seat::3]) for row in rows) for seat in range(3)]
        setting = links, hands, 0, (1, 1), "plain"
        scene = Scientist(*setting).lay(*drawn("cause", 1), drawn("location", 4), drawn("scene", 4))
        meant = {clue[2] for clue in scene} - {""}
        tile, scene[tile - 1] = Scientist(*setting).rethink(scene)
        assert meant <= {clue[2] for clue in scene}


def test_the_device_places_its_markers_one_at_a_time_as_the_table_asks():
    table = at("scene", game("deception", 4, device_leads=True))
    for placed in range(1, 7):
        table.choose("First marker" if placed == 1 else "Next marker")
        table.cut_power()
        assert sum(tile["placed"] for tile in table.handheld.app.match.view["clues"]) == placed
    assert "Presentations" in table.choices
