"""The home screen, the packs and the rules."""

from inquest_tools.image import pack_files
from inquest_tools.packs import load_pack
from tests.support.plays import accuse, at, moves, singing_bone
from tests.support.table import Table


def cards_dealt(table):
    hands = moves(table, "deal")[-1]["hands"].values()
    return {card for hand in hands for card in hand[0]}


def deck(pack):
    return {card[0] for card in load_pack(pack).decks["possession"]}


def test_a_game_left_for_home_resumes_and_a_new_one_asks_first():
    table = at("board", singing_bone())
    record = table.record
    table.menu("Home", "New game", "Deception", "7 ", "Deal", "Keep it")
    for _ in range(3):
        table.press("back")
    table.choose("Resume")
    assert (table.screen, table.record) == ("board", record)


def test_changing_packs_never_disturbs_a_game_in_progress():
    table = at("revealed", singing_bone())
    table.menu("Home", "Settings", "Pack", "Family", "Done", "Resume", "Next round")
    assert cards_dealt(table) <= deck("standard")
    table.menu("Home", "New game", "Singing Bone", "7 ", "Deal", "Deal")
    assert cards_dealt(table) <= deck("family")


def test_a_short_deck_is_topped_up_and_a_missing_one_comes_from_the_standard_pack(tmp_path):
    own = {f"Heirloom {number}" for number in range(9)}
    path = tmp_path / "mine.csv"
    path.write_text("deck,text\n" + "".join(f"possession,{card}\n" for card in own))
    table = at("revealed", singing_bone(10), files=pack_files([str(path)], None))
    assert len(cards_dealt(table)) == 27
    assert own < cards_dealt(table) < own | deck("standard")


def test_the_rules_of_each_game_can_be_read_to_the_end():
    table = Table()
    table.choose("How to play")
    for title in ("Singing Bone", "Deception"):
        table.choose(title)
        assert table.text[0] == "The idea"
        titles = []
        while "Next" in table.choices:
            table.choose("Next")
            titles.append(table.text[0])
        assert titles[-2:] == ["The device as lead", "The buttons"]
        table.choose("Close")


def test_home_offers_no_new_deal_between_a_yes_and_its_result():
    table = Table()
    table.choose("New game", "Deception", "6 ", "Extra roles", "Accomplice and Witness", "Deal")
    table.play_until("scene")
    deal, crime = moves(table, "deal")[0], moves(table, "crime")[0]
    by = deal["witness"]
    accuse(table, by, deal["murderer"], crime["means"], crime["clue"])
    table.menu("Home")
    assert not {"Same again", "New game"} & set(table.choices)
    assert "Resume it first" in table.words
    table.choose("Resume")
    table.play_until("solution")
    table.choose("Home")
    assert "New game" in table.choices
