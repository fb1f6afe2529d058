"""An accusation's beat, the reveal and the winners, on the handheld and away from it."""

import pytest

from tests.support.phones import in_play, place_markers
from tests.support.plays import at, deception, miss, moves, point, singing_bone, solution, solve
from tests.support.table import LARGE, SMALL, Table


def pair(table, places):
    hand = moves(table, "deal")[0]["hands"]["Cy"]
    return [row[at - 1] for row, at in zip(hand, places, strict=True)]


def ask(table, cards):
    table.choose("Accuse", "Bo", "Let the device judge", "Cy", *cards, "Spend the badge")


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_the_two_cards_wait_the_same_beat_for_a_yes_and_a_no(board):
    def beat(murderer):
        roles = {"scientist": "Ann", "murderer": murderer}
        table = Table(deception(4, roles), board)
        for _ in range(6):
            table.play_until("pick-means", "pick-clue")
            table.choose_row(0)
        table.play_until("scene")
        ask(table, pair(table, (1, 1)))
        assert all(card in table.words for card in pair(table, (1, 1)))
        seen, began = (table.glass, table.phase, table.choices), table.now_ms
        while table.screen == "accusation":
            table.wait(100)
        return (seen, table.now_ms - began), table.text

    (yes, told), (no, refused) = beat("Cy"), beat("Di")
    assert yes == no and yes[1] >= 1500
    assert "Yes." in told and "No." in refused


def test_an_accusation_on_show_outlives_a_power_cut_and_cannot_be_escaped():
    table = at("scene", deception(crime="dealt"))
    ask(table, pair(table, solution(table)))
    table.cut_power()
    assert table.screen == "accusation"
    table.hold("back")
    assert not {"Redeal", "Abandon", "Look again", "Accuse"} & set(table.choices)
    table.choose("Back to the game")
    table.play_until("answer")
    assert "Yes." in table.text and len(moves(table, "accuse")) == 1


def test_neither_the_table_view_nor_a_seat_tells_before_the_handheld():
    table, phones = in_play(deception(4, crime="dealt"))
    place_markers(phones["Ann"])
    cards = pair(table, solution(table))
    phones["Bo"].choose("Accuse", "Cy", *cards, "Spend the badge")
    view = table.view
    assert (table.screen, view["phase"], view["notices"]) == ("accusation", "play", [])
    assert (view["announcement"]["title"], view["announcement"]["cards"]) == ("Was it Cy?", cards)
    assert all((phone.phase, phone.choices) == ("play", []) for phone in phones.values())
    table.play_until("answer")
    assert table.view["announcement"]["kind"] == "yes"


def test_a_phone_is_answered_at_once_while_a_secret_is_open_on_the_handheld():
    table, phones = in_play(deception(4, crime="dealt"), ["Bo"])
    table.play_until("desk-mark")
    means, clue = solution(table)
    phones["Bo"].choose("Accuse", "Cy", *pair(table, (means % 4 + 1, clue)), "Spend the badge")
    assert (table.private_to, table.view["announcement"]["kind"]) == ("Ann", "no")


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_the_reveal_names_the_wrong_witness_then_the_murderer_the_clues_and_the_winners(board):
    table = at("scene", deception(crime="dealt", accomplice=True, witness=True), board=board)
    solve(table)
    table.choose("Continue", "Name the Witness", "Di", "Name them")
    assert "The guilty named Di, who is not the Witness." in table.words
    table.choose("Reveal the witness", "Reveal the murderer")
    assert all(words in table.words for words in ["Cy", *pair(table, solution(table))])
    table.choose("See the clues")
    assert all(mark["card"][mark["spot"]] in table.words for mark in moves(table, "mark"))
    table.choose("Who won?")
    assert "The winners Ann · Bo · Di · Ed" in table.words
    table.press("back")
    assert table.screen == "solution"


def test_an_unscored_round_unmasks_the_murderer_and_has_its_winners():
    table = at("board", singing_bone(4))
    point(table, ["Cy", "Bo", "Cy"])
    table.press("back")
    assert "The winners Ann · Bo · Di" in table.words
    table.press("back")
    assert {"The Murderer was", "Cy", "Accused by 2 of 3."} <= set(table.text)


def test_a_spent_badge_stays_in_view_as_spent():
    table = at("scene", deception(4, crime="dealt"))
    miss(table, "Di")
    table.choose("Badges")
    assert table.handheld.app.display.page.screen.rows[0].body == "Bo\tCy\nDi"


def test_the_first_scene_with_real_tiles_says_what_to_do():
    table = at("scene", deception(evidence="table", clues="table", crime="dealt"))
    assert "Ann: lay out the cause" in table.words and "?" not in table.words


def test_the_games_number_shows_only_after_a_game_was_given_up():
    table = Table(deception(4))
    assert "Round 1" in table.text
    table.menu("Abandon", "Abandon", "New game", "Deception", "4 ", "Deal")
    assert "Round 1, game 2" in table.text
