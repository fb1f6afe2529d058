"""What each game puts in the view, and that it reveals nothing sooner than the handheld."""

import pytest

from tests.support import plays
from tests.support.table import game
from tests.support.table_view import BroadcastTable


def tokens(table, name):
    return dict(table.seat(name)["tokens"])


def roles(table):
    return {seat["name"]: seat["role"] for seat in table.view["seats"] if seat["role"]}


def notices(table):
    return {notice["title"]: notice["lines"] for notice in table.view["notices"]}


def test_deception_shows_hands_tiles_the_speaker_badges_and_accusations():
    table = BroadcastTable(plays.deception())
    assert table.view["tiles"] == [], "the Murderer must pick without knowing the scene"
    table.play_until("presentation")
    hands, marks = plays.moves(table, "deal")[0]["hands"], plays.moves(table, "mark")
    for seat in table.view["seats"]:
        assert seat["cards"] == hands[seat["name"]]
        assert seat["speaking"] == (seat["name"] == "Bo")
    for mark in marks:
        tile = table.view["tiles"][mark["tile"] - 1]
        assert [tile["heading"], *tile["spaces"]] == mark["card"]
        assert tile["marked"] == mark["spot"]
    plays.accuse(table, "Di", "Ed", 2, 3)
    assert table.view["announcement"]["title"] == "No."
    table.choose("Continue")
    means, clues = table.seat("Ed")["cards"]
    assert notices(table)["Accusations"] == [f"No to Di · Ed: {means[1]}, {clues[2]}"]
    assert "spent" in tokens(table, "Di") and "badge" in tokens(table, "Ed")


def test_deception_unmasks_one_role_at_a_time():
    table = BroadcastTable(plays.deception(accomplice=True, witness=True))
    table.play_until("closing")
    seen = []
    while table.screen == "closing":
        seen.append(list(roles(table).values()))
        assert ("trophy" in tokens(table, "Cy")) == ("Murderer" in seen[-1])
        assert bool(table.seat("Cy")["singled_out"]) == ("Murderer" in seen[-1])
        table.onward()
    assert [len(each) for each in seen] == [0, 1, 2, 3]
    assert roles(table) == {"Cy": "Murderer", "Ed": "Witness", "Flo": "Accomplice"}
    means, clue = plays.solution(table)
    assert table.seat("Cy")["singled_out"] == [[0, means - 1], [1, clue - 1]]


def test_the_hunt_keeps_the_witness_hidden():
    table = BroadcastTable(plays.deception(accomplice=True, witness=True))
    table.play_until("presentation")
    plays.solve(table)
    assert roles(table) == {}
    table.play_until("hunt")
    assert roles(table) == {"Cy": "Murderer", "Flo": "Accomplice"}


def test_singing_bone_shows_seals_then_whom_they_name_then_the_scores():
    table = BroadcastTable(plays.singing_bone(4, scoring=True))
    table.play_until("board")
    plays.seal(table, "Bo", "Cy")
    assert tokens(table, "Bo") == {"seal": "Sealed at clue 1"}
    table.play_until("pointing")
    table.choose("Bo", "Cy")
    assert notices(table)["Accused"] == ["Bo, by Cy", "Cy, by Di"]
    table.play_until("singing")
    assert notices(table)["Accused"][0] == "Cy, by Di and Bo" and roles(table) == {}
    table.onward()
    assert roles(table) == {"Cy": "Murderer"}
    assert [seat["score"] for seat in table.view["seats"]] == ["5 (+5)", "0", "2 (+2)"]
    assert table.view["lead"] == {"name": "Ann", "role": "The Bone", "score": "5 (+5)"}


def test_real_cards_leave_the_seats_bare_and_the_tiles_numbered():
    table = BroadcastTable(plays.deception(evidence="table", clues="table"))
    table.play_until("presentation")
    plays.accuse(table, "Di", "Ed", 2, 3)
    assert table.seat("Ed")["cards"] == []
    assert all(tile["words"].startswith("Spot") for tile in table.view["tiles"])
    assert table.view["announcement"]["lines"] == ["Ed: Means card 2, Clue card 3"]


def test_cold_case_names_no_murderer_until_the_accusation():
    table = BroadcastTable(game("cold-case", 1, decks="deception"))
    table.play_until("case-confirm")
    assert table.view["lead"] is None and roles(table) == {}
    table.choose("Accuse")
    murderer = plays.moves(table, "deal")[0]["murderer"]
    assert roles(table) == {murderer: "Murderer"} and len(table.seat(murderer)["singled_out"]) == 2


def test_a_new_tile_is_flagged_and_the_one_it_replaced_is_listed():
    table = BroadcastTable(plays.deception())
    plays.to_the_draw(table)
    before = table.view["tiles"]
    table.play_until("presentation")
    [replaced] = plays.moves(table, "replace")
    old = before[replaced["tile"] - 1]
    assert [at for at, tile in enumerate(table.view["tiles"], 1) if tile["new"]] == [
        replaced["tile"]
    ]
    assert notices(table)["Replaced tiles"] == [f"{old['heading']} ({old['words']})"]


def test_a_second_look_is_listed_once_it_is_over():
    table = BroadcastTable(plays.singing_bone())
    table.play_until("board")
    table.menu("Look again", "Di")
    table.open_cover()
    assert notices(table) == {}
    table.choose("Hide it")
    [look] = notices(table)["Extra looks"]
    assert "Di" in look


@pytest.mark.parametrize(("name", "end"), [("singing-bone", "revealed"), ("deception", "solution")])
def test_when_the_device_leads_all_are_seated_and_its_meaning_comes_last(name, end):
    table = BroadcastTable(game(name, 3, device_leads=True))
    while table.screen != end:
        assert "What the device meant" not in notices(table)
        table.onward()
    assert table.view["lead"] is None and len(table.view["seats"]) == 3
    assert notices(table)["What the device meant"]


def test_a_drawn_event_is_announced_until_it_is_carried_out(tmp_path):
    table = plays.at_event("deadline", tmp_path, kind=BroadcastTable)
    assert table.view["announcement"] is None
    table.choose("Draw a tile")
    assert table.view["announcement"]["title"].startswith("Knock at the door")
    does = "This round is the last. A tile is still drawn."
    assert table.view["announcement"]["lines"] == ["It is late.", does]
    table.choose("Carry it out")
    assert table.view["announcement"] is None
