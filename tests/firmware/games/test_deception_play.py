"""Deception, through the buttons."""

import re

import pytest

from inquest_tools.records import judge
from tests.support.plays import (
    accuse,
    at,
    deception,
    miss,
    moves,
    secrets_shown,
    solution,
    solve,
    to_the_draw,
)
from tests.support.table import NAMES, Table

EVERY_ROLE = {"accomplice": True, "witness": True}


def ends_with(table, winners):
    """The closing reveal comes to the solution beside the markers, and then names the winners."""
    table.play_until("solution")
    assert judge(table.record)["winners"] == winners
    hand = moves(table, "deal")[0]["hands"]["Cy"]
    assert all(row[at - 1] in table.words for row, at in zip(hand, solution(table), strict=True))
    latest = {mark["tile"]: mark["card"][mark["spot"]] for mark in moves(table, "mark")}
    assert set(latest.values()) <= set(table.text)
    table.choose("Who won?")
    assert [word for word in table.words.split() if word in NAMES] == winners


def scene(players, **options):
    return at(
        "scene", deception(players, **options, **({} if players < 6 else {"accomplice": True}))
    )


def guilty(players):
    return ["Cy"] if players < 6 else ["Cy", "Flo"]


def honest(players):
    return [name for name in NAMES[:players] if name not in guilty(players)]


@pytest.mark.parametrize("players", [4, 6, 12])
class TestEndings:
    def test_a_yes_wins_for_everyone_else(self, players):
        table = scene(players)
        solve(table)
        assert "Yes." in table.text
        ends_with(table, honest(players))

    def test_the_guilty_win_when_round_three_ends(self, players):
        table = scene(players)
        miss(table, "Bo")
        table.play_until("last-end")
        assert "Di" in table.words
        assert "Bo" not in table.words
        ends_with(table, guilty(players))
        assert len(moves(table, "end_round")) == 3

    def test_the_guilty_win_when_the_last_badge_is_spent(self, players):
        table = scene(players)
        for name in NAMES[1:players]:
            miss(table, name)
        assert "The last badge is spent." in table.text
        ends_with(table, guilty(players))


@pytest.mark.parametrize("players", [6, 12])
@pytest.mark.parametrize("named", ["Ed", "Di"])
def test_the_hunt_for_the_witness_decides_a_solved_case(players, named):
    table = scene(players, witness=True)
    solve(table)
    table.choose("Continue")
    assert table.phase == "play"
    table.choose("Name the Witness")
    assert not {"Ann", "Cy", "Flo"} & set(table.choices)
    table.choose(named, "Name them")
    ends_with(table, guilty(players) if named == "Ed" else honest(players))


def role_cards(table):
    return {
        reply["private_to"]: reply["text"][2:]
        for reply in table.replies
        if reply["screen"] == "role"
    }


def test_each_role_reads_what_it_should_know():
    table = at("scene", deception(**EVERY_ROLE))
    hand = moves(table, "deal")[0]["hands"]["Cy"]
    means, clue = (row[at - 1] for row, at in zip(hand, solution(table), strict=True))
    pair = f"Means {means} Clue {clue}"
    cards = {name: " ".join(text) for name, text in role_cards(table).items()}
    for name, role, knows in [
        ("Ann", "Forensic Scientist", f"{pair} Murderer Cy Accomplice Flo Witness Ed"),
        ("Cy", "Murderer", f"{pair} Accomplice Flo"),
        ("Flo", "Accomplice", f"{pair} Murderer Cy"),
        ("Ed", "Witness", "Guilty Cy Guilty Flo"),
        ("Bo", "Investigator", "Everyone picks, so nobody can tell who did it."),
    ]:
        assert cards[name].startswith(role) and knows in cards[name]


@pytest.mark.parametrize("evidence", ["device", "table"])
@pytest.mark.parametrize("night", ["pass", "narrated"])
def test_no_role_shows_a_void_pick_or_a_glance_that_is_of_no_use(night, evidence):
    cards = role_cards(at("scene", deception(night=night, evidence=evidence, **EVERY_ROLE)))
    told = ["Ann", "Cy", "Flo"] if night == "pass" else []
    assert (
        sorted(
            name
            for name in cards
            if not re.search("Not known|Pick a|Guilty", " ".join(cards[name]))
        )
        == told
    )
    glances = {
        name: text[text.index("Glance at") + 1]
        for name, text in cards.items()
        if "Glance at" in text
    }
    assert len(glances) == 5 * ((night, evidence) == ("pass", "table"))
    assert glances.get("Flo", "Cy's cards") == "Cy's cards"


def test_a_quick_night_for_ten_takes_ten_hand_overs_and_no_pick():
    table = at("desk-location", deception(10, crime="dealt", **EVERY_ROLE))
    assert [reply["screen"] for reply in table.replies].count("cover") == 10
    assert len(table.requests) <= 24
    means = moves(table, "deal")[0]["hands"]["Cy"][0][solution(table)[0] - 1]
    assert [name for name, text in role_cards(table).items() if means in " ".join(text)] == [
        "Cy",
        "Flo",
        "Ann",
    ]


def test_a_dealt_crime_may_be_any_pair():
    assert (
        len({solution(Table(deception(crime="dealt", hand=3), seed=seed)) for seed in range(40)})
        == 9
    )


@pytest.mark.parametrize(
    ("name", "keys"),
    [
        ("Ann", {"murderer", "accomplice", "witness", "solution", "draft"}),
        ("Cy", {"accomplice", "solution", "glance"}),
        ("Flo", {"murderer", "solution", "glance"}),
        ("Ed", {"guilty", "picked", "glance"}),
        ("Bo", {"picked", "glance"}),
    ],
)
def test_a_view_holds_nothing_more(name, keys):
    match = at("scene", deception(**EVERY_ROLE)).handheld.app.match
    assert set(match.private(name)) == {"role", *keys}
    assert not {"murderer", "accomplice", "witness", "solution"} & set(match.view)


def test_the_witness_cannot_tell_which_is_which():
    swapped = {"scientist": "Ann", "murderer": "Flo", "accomplice": "Cy", "witness": "Ed"}
    one, other = (secrets_shown(Table(deception(6, r, **EVERY_ROLE))) for r in (None, swapped))
    assert [name for name in one if one[name] == other[name]] == ["Bo", "Di", "Ed"]


@pytest.mark.parametrize(("options", "covers"), [({}, 6), ({"accomplice": True}, 11)])
def test_everyone_picks_before_any_role_is_seen_and_an_accomplice_takes_two_laps(options, covers):
    table = at("play", deception(**options))
    assert [reply["screen"] for reply in table.replies].count("cover") == covers
    for name in NAMES[1:6]:
        seen = [reply["screen"] for reply in table.replies if reply["private_to"] == name]
        assert seen == ["pick-means", "pick-clue", "pick-confirm", "role"]


def test_only_the_murderers_pick_counts():
    table = Table(deception(4))
    for means, clue in ((0, 0), (2, 3), (1, 1)):
        table.play_until("pick-means")
        table.choose_row(means)
        table.choose_row(clue)
    table.choose("Keep them")
    assert solution(table) == (3, 4)


@pytest.mark.parametrize("roles", [{}, {"accomplice": True}, EVERY_ROLE])
@pytest.mark.parametrize("evidence", ["device", "table"])
def test_the_script_mentions_only_the_roles_in_play(roles, evidence):
    table = at("play", deception(night="narrated", evidence=evidence, **roles))
    script = " ".join(" ".join(r["text"]) for r in table.replies if r["screen"] == "script")
    assert ("Accomplice" in script) == ("accomplice" in roles)
    assert ("Witness" in script) == ("witness" in roles)
    assert ("point at one of your means" in script) == (evidence == "table")
    assert len(moves(table, "crime")) == 1
    assert "Flo" not in role_cards(table)["Cy"]


def test_the_scientist_may_correct_the_solution_until_the_first_accusation():
    table = at("scene", deception(night="narrated", evidence="table"))
    table.menu("Correct the solution")
    table.open_cover()
    table.choose("Means card 2", "Clue card 3", "It is right")
    assert solution(table) == (2, 3)
    miss(table, "Bo")
    table.hold("back")
    assert "Correct the solution" not in table.choices


def test_markers_go_down_in_any_order_and_may_be_shown_after_any_of_them():
    table = at("desk-location", deception())
    location = table.choices[2]
    table.choose(location)
    last_tile = table.choices[5]
    table.choose(last_tile)
    table.choose_row(0)
    table.press("back")
    table.choose(last_tile)
    spot = table.choices[3]
    table.choose(spot)
    assert moves(table, "mark") == []
    table.choose("Enough for now", "Show the table")
    assert {location, spot} <= set(table.text)
    assert [(mark["tile"], mark["spot"]) for mark in moves(table, "mark")] == [(6, 4)]
    table.choose("Place markers")
    table.open_cover()
    assert last_tile not in table.choices


def test_the_scene_shows_all_six_tiles_with_every_spot():
    table = at("scene", deception())
    assert all(text in table.words for mark in moves(table, "mark") for text in mark["card"])


def test_a_later_round_replaces_one_general_tile():
    table = Table(deception())
    to_the_draw(table)
    old = next(mark["card"][0] for mark in moves(table, "mark") if mark["tile"] == 4)
    table.choose("Draw a tile")
    table.open_cover()
    assert table.choices[4:] == ["All tiles", "Other hands", "Accuse"]
    table.choose(old)
    table.play_until("scene")
    replace, mark = table.record["moves"][-2:]
    assert (replace["tile"], mark["tile"]) == (4, 4)
    assert mark["card"][0] in table.text
    assert old not in table.text


def test_presentations_run_from_the_scientists_left_with_a_clock_each():
    roles = {"scientist": "Cy", "murderer": "Bo"}
    table = at("presentation", deception(4, roles, speech_s=20))
    for name in ("Di", "Ann", "Bo"):
        assert table.text[:2] == [f"{name} speaks", "0:20"]
        table.wait(21_000)
        assert table.text[:2] == [f"{name} speaks", "TIME IS UP"]
        table.onward()
    assert table.choices[0] == "Next round"


def test_an_accusation_pauses_a_speech():
    table = at("presentation", deception())
    table.choose("Accuse")
    table.wait(100_000)
    table.press("back")
    miss(table, "Di")
    assert table.text[:2] == ["Bo speaks", "0:30"]


def test_a_bare_no_is_the_same_whichever_part_was_wrong():
    def hear(murderer, means, clue):
        table = Table(deception(4, {"scientist": "Ann", "murderer": murderer}))
        for _ in range(3):
            table.play_until("pick-means")
            table.choose_row(means)
            table.choose_row(clue)
        table.play_until("scene")
        accuse(table, "Bo", "Cy", 1, 1)
        before, answer = table.replies[-2:]
        partials = answer["refreshes"]["partial"] - before["refreshes"]["partial"]
        return answer["glass"], answer["now_ms"] - before["now_ms"], partials

    assert hear("Di", 0, 0) == hear("Cy", 1, 0) == hear("Cy", 0, 1) == hear("Di", 1, 1)
    assert hear("Cy", 0, 0) != hear("Di", 0, 0)


def test_a_spent_badge_stays_spent_after_a_power_cut():
    table = at("scene", deception())
    accuse(table, "Bo", "Di", 1, 2)
    table.cut_power()
    assert "No." in table.text
    table.choose("Continue", "Badges")
    hand = moves(table, "deal")[0]["hands"]["Di"]
    assert f"Bo was wrong Di · {hand[0][0]} · {hand[1][1]}" in table.words
    table.choose("Accuse")
    assert "Bo" not in table.choices


@pytest.mark.parametrize("aside", ["Evidence", "Tiles", "Badges", "Presentations"])
def test_a_badge_can_be_spent_from_any_public_screen(aside):
    table = at("scene", deception())
    table.choose(aside)
    solve(table)
    assert "Yes." in table.text


def test_with_the_real_box_the_scientist_may_answer_aloud():
    table = at("scene", deception(evidence="table", clues="table", night="narrated"))
    table.choose("Accuse", "Bo", "No", "Continue")
    table.choose("Accuse", "Di", "Yes", "Spend the badge")
    assert moves(table, "accuse")[1] == {"do": "accuse", "by": "Di", "answer": True}
    assert judge(table.record)["winners"] == ["Ann", "Bo", "Di", "Ed", "Flo"]


def test_with_tracking_off_six_markers_are_one_press():
    table = Table()
    table.choose("New game", "Deception", "7 ", "Cards", "on the table")
    table.choose("More options", "Track tokens", "Speech", "no clock", "Done", "Deal")
    table.play_until("scene")
    table.choose("Markers placed")
    assert [mark["spot"] for mark in moves(table, "mark")] == [None] * 6
    table.play_until("solution")
    assert judge(table.record)["finished"]


def test_the_menu_cannot_build_an_illegal_mix():
    table = Table()
    table.choose("New game", "Deception", "6 ")
    table.choose("Extra roles", "Accomplice and Witness", "Scientist", "Player 6", "Deal")
    table.menu("Abandon", "Abandon", "New game", "Deception", "5 ")
    assert not [label for label in table.choices if label.startswith("Extra roles")]
    table.choose("Deal")
    assert [table.record["options"][key] for key in ("accomplice", "witness", "lead")] == [
        False,
        False,
        None,
    ]


def test_the_unmarked_spots_stay_in_view_through_speeches_and_accusations():
    table = at("presentation", deception())
    miss(table, "Di")
    assert "Wrong guess: Bo" in table.words
    assert all(text in table.words for mark in moves(table, "mark") for text in mark["card"])


def test_a_speech_skipped_by_a_slip_comes_back():
    table = at("presentation", deception(4))
    table.choose("Next speaker", "Previous speaker")
    assert table.text[0] == "Bo speaks"
    table.choose("Skip the rest", "Previous speaker")
    assert table.text[0] == "Di speaks"


def test_going_home_in_the_middle_of_the_ending_does_not_lose_the_reveal():
    table = at("scene", deception())
    solve(table)
    table.menu("Home", "Last result")
    table.play_until("solution")
    table.choose("Home")
    assert "Resume" not in table.choices
