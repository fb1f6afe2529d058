"""No peek goes unseen, and the list accuses nobody who is innocent."""

import pytest

from tests.support.plays import at, deception, miss, seal, singing_bone, solve, to_the_draw
from tests.support.table import LARGE, SMALL, Table, game

EVERY_ROLE = {"accomplice": True, "witness": True}
both_panels = pytest.mark.parametrize("board", [LARGE, SMALL])


def listed(table):
    return table.handheld.app.match.view["looks"]


def peek(table, *labels):
    table.choose(*labels)
    table.open_cover()
    table.press("back")


def look_again(table, name):
    table.menu("Look again", name)
    table.open_cover()
    table.choose("Hide it")


@both_panels
def test_a_peek_at_the_draw_is_listed_at_once_and_again_at_the_reveal(board):
    table = Table(deception(), board)
    to_the_draw(table)
    peek(table, "Draw a tile")
    assert "Extra looks: the solution" in table.words
    solve(table)
    table.play_until("solution")
    assert "Extra looks: the solution" in table.read_all()


@both_panels
def test_a_peek_at_the_next_clue_is_listed_at_once_and_the_bones_own_opening_is_not(board):
    table = at("board", singing_bone(), board=board)
    peek(table, "Next clue")
    assert "Extra looks: the Bone's secret" in table.words
    table.play_until("revealed")
    assert listed(table) == ["the Bone's secret"]
    assert "Extra looks: the Bone's secret" in table.read_all()


@pytest.mark.parametrize(
    "start",
    [
        singing_bone(scoring=True, rounds=1),
        singing_bone(scoring=True, rounds=1, night="narrated"),
        deception(events=True),
        deception(**EVERY_ROLE),
        deception(night="narrated", **EVERY_ROLE),
        deception(night="narrated", evidence="table", clues="table", **EVERY_ROLE),
        deception(crime="dealt", **EVERY_ROLE),
    ],
)
def test_an_honest_game_lists_nothing(start):
    table = Table(start)
    if start["game"] == "singing-bone":
        table.play_until("bone-drawn")
        table.play_until("board")
        seal(table, "Bo", "Cy")
    table.play_until("winners", "solution")
    assert not [reply for reply in table.replies if "Extra looks" in " ".join(reply["text"])]


@pytest.mark.parametrize(
    ("interrupt", "entry"),
    [
        (lambda table: table.wait(31_000), "Bo's role (timed out)"),
        (Table.cut_power, "Bo's role (power cut or reload)"),
        (lambda table: table.menu("Back to the game"), "Bo's role (left for the menu)"),
        (lambda table: table.press("back"), "Bo's role (left with Back)"),
    ],
)
def test_an_opening_cut_short_is_listed_with_its_cause_and_stays_listed(interrupt, entry):
    table = at("role", singing_bone())
    interrupt(table)
    assert (table.screen, listed(table)) == ("cover", [entry])
    assert entry in table.words
    table.play_until("board")
    table.cut_power()
    assert listed(table) == [entry]


def test_a_reminder_lap_lists_only_the_roles_that_were_opened():
    table = at("board", singing_bone())
    table.menu("Look again", "Everyone in turn")
    table.menu("Stop the reminders")
    assert "Extra looks" not in table.words
    table.menu("Look again", "Everyone in turn")
    for _ in range(4):
        table.onward()
    table.menu("Stop the reminders")
    assert "Extra looks: the roles of Bo and Cy (reminder)" in table.words


def test_looking_again_in_the_night_cannot_pass_for_the_leads_next_step():
    table = at("show-solution", deception(night="narrated", crime="dealt", **EVERY_ROLE))
    table.press("back")
    look_again(table, "Ann")
    assert (table.screen, listed(table)) == (
        "cover",
        ["the solution (left with Back)", "Ann's role"],
    )


def test_from_a_yes_no_secret_opens_and_there_is_no_redeal():
    table = at("scene", deception(**EVERY_ROLE))
    solve(table)
    for _ in ("the answer", "the hunt"):
        table.hold("back")
        assert not {"Look again", "Redeal", "Accuse"} & set(table.choices)
        table.choose("Back to the game")
        table.onward()


def test_nor_from_the_count_of_three():
    table = at("count", singing_bone())
    table.hold("back")
    assert not {"Look again", "Redeal"} & set(table.choices)


@both_panels
def test_a_game_dealt_in_place_of_an_abandoned_one_says_so_and_has_a_new_number(board):
    table = Table(board=board)
    table.choose("New game", "Deception", "7 ", "Deal", "Begin the night")
    assert "given up" not in table.words
    table.menu("Abandon", "Abandon", "Same again")
    table.play_until("cover")
    assert "A new deal: the last one was given up." in table.words
    assert table.handheld.app.match.view["serial"] == 2


@pytest.mark.parametrize("mid_round", [True, False])
def test_so_does_one_dealt_in_place_of_a_later_round_but_not_one_after_a_result(mid_round):
    table = Table()
    table.choose("New game", "Singing Bone", "4 ", "Deal")
    table.play_until("result")
    while not any(label.startswith("Next round") for label in table.choices):
        table.onward()
    if mid_round:
        table.choose("Next round")
    table.menu("Abandon", "Abandon", "Same again")
    table.play_until("cover")
    assert ("given up" in table.words) == mid_round


def test_several_looks_share_the_scene_with_the_last_no_and_every_spot():
    table = at("scene", deception())
    miss(table, "Di")
    for name in ("Bo", "Cy", "Bo"):
        look_again(table, name)
    assert "Extra looks: Cy's role · Bo's role, 2 times" in table.words
    assert "Wrong guess: Bo" in table.words
    tiles = table.handheld.app.match.view["clues"]
    assert all(spot in table.words for tile in tiles for spot in tile["spaces"])


def test_the_small_panels_scene_keeps_six_tiles_and_the_looks_on_one_page():
    table = Table(deception(), SMALL)
    to_the_draw(table)
    peek(table, "Draw a tile")
    table.choose("Draw a tile")
    table.play_until("scene")
    miss(table, "Di")
    for name, shown in (
        ("Bo", "Bo's role · the solution"),
        ("Cy", "the solution"),
        ("Di", "the solution"),  # A short list keeps what tells the most.
    ):
        look_again(table, name)
        assert "Next page" not in table.words
        assert "Extra looks" in table.words and shown in table.words
        assert all(tile["words"] in table.text for tile in table.handheld.app.match.view["clues"])


def test_on_a_reveal_of_two_pages_the_looks_are_on_the_first():
    table = at("board", singing_bone(), board=SMALL)
    look_again(table, "Bo")
    table.play_until("revealed")
    assert "Next page" in table.words and "Extra looks: Bo's role" in table.words


def test_the_evidence_and_every_cover_also_say_that_there_has_been_a_look():
    table = at("board", singing_bone())
    peek(table, "Next clue")
    table.choose("Evidence")
    assert table.text[0] == "Evidence (extra looks: 1)"
    table.choose("Close", "Next clue")
    assert "Extra looks: the Bone's secret" in table.words


def test_cold_case_has_no_free_second_try():
    table = Table(game("cold-case", 1))
    table.hold("back")
    assert not {"Redeal", "Look again"} & set(table.choices)


def test_a_reminder_lap_cannot_pass_for_the_night():
    table = at("board", singing_bone())
    table.menu("Look again", "Everyone in turn")
    assert "Secret: opened once" in table.text
    table.play_until("board")
    table.menu("Look again", "Bo")
    assert "Secret: opened 2 times" in table.text
