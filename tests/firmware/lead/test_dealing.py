"""Which cards the device deals when it leads, seen through Cold Case."""

import pytest

from inquest.lead.links import STRONGLY, PackLinks, TableLinks, key
from inquest.store import documents
from inquest_tools.image import pack_files
from inquest_tools.links.loader import deck_file
from inquest_tools.packs import load_pack
from tests.support.table import Table
from tests.support.user_files import HEADER, cards, pack_text, saved, tiles

JOKES = ["possession,Stapler", "possession,Lanyard"]
STAPLER = "inquest links 1\n" + "".join(
    f"song: {heading}\n{space}\nstrongly: Stapler\n"
    for heading, space, *_ in load_pack("standard").decks["song"]
)


def at_setup(tmp_path, rows, links=None):
    pack = saved(tmp_path, pack_text(*rows, header=HEADER + ",effect,story,picture"))
    if links:
        saved(tmp_path, links, "mine.links")
    table = Table(files=pack_files([pack], None))
    table.choose("New game", "Cold Case")
    return table


def deals(table, count):
    """The cards in the hands, and the headings of the first clue, deal by deal."""
    table.choose("Deal")
    for _ in range(count):
        table.play_until("case-clue")
        deal, clue = table.record["moves"]
        yield {card for hand in deal["hands"].values() for row in hand for card in row}, clue
        table.menu("Abandon", "Abandon")
        table.choose("New game", "Cold Case", "Deal")


def test_in_jokes_are_left_out_and_setup_says_what_to_run(tmp_path):
    table = at_setup(tmp_path, JOKES)
    assert "2 of your cards are left out" in table.words
    assert not any({"Stapler", "Lanyard"} & dealt for dealt, _ in deals(table, 3))


def test_a_linked_in_joke_is_dealt(tmp_path):
    table = at_setup(tmp_path, JOKES, STAPLER)
    assert "One of your cards is left out" in table.words
    dealt = set().union(*(dealt for dealt, _ in deals(table, 3)))
    assert {"Stapler", "Lanyard"} & dealt == {"Stapler"}


def test_whole_decks_with_no_links_give_way_to_the_standard_ones(tmp_path):
    table = at_setup(tmp_path, cards("possession", 30) + tiles("song", 8))
    assert "38 of your cards" in table.words
    for dealt, clue in deals(table, 2):
        assert len(dealt) == 36
        assert not any(card.startswith("Card") for card in dealt)
        assert clue["meant"] in dealt


def test_tiles_that_fit_too_few_cards_to_go_round_still_make_a_case(tmp_path):
    links = "".join(f"song: Tile {number}\nA\nstrongly: Broom\n" for number in range(8))
    table = at_setup(tmp_path, tiles("song", 8), "inquest links 1\n" + links)
    assert [len(dealt) for dealt, _ in deals(table, 1)] == [36]


def test_a_copy_of_a_built_in_pack_keeps_its_links(tmp_path):
    table = at_setup(tmp_path, load_pack("family").path.read_text("utf-8").splitlines()[1:], None)
    assert "left out" not in table.words
    assert all(clue["meant"] for _, clue in deals(table, 2))


@pytest.mark.parametrize("family", ["packs/family.deck", "data/packs/mine.deck"])
def test_packs_with_their_own_tiles_take_turns_since_they_are_not_linked(tmp_path, family):
    copy = saved(tmp_path, load_pack("family").path.read_text("utf-8") + JOKES[0] + "\n")
    settings = documents.encode("settings", {"pack": f"packs/standard.deck\t{family}"})
    table = Table(files=pack_files([copy], None) | {"data/settings": settings})
    table.choose("New game", "Cold Case")
    packs = {name: load_pack(name).decks for name in ("standard", "family")}
    used = set()
    for dealt, clue in deals(table, 6):
        (name,) = (name for name in packs if clue["card"] in packs[name]["song"])
        assert dealt <= {card for (card,) in packs[name]["possession"] + packs[name]["environment"]}
        used.add(name)
    assert used == set(packs)


@pytest.mark.parametrize("damage", [b"\0", b"\xff", b"\x7f\x01"])
def test_damaged_links_may_mislead_but_never_raise(damage):
    pack = load_pack("standard")
    sound, tile = deck_file(pack), "\t".join(pack.decks["song"][0])
    rows = set()
    for at in [*range(1, 24), *range(24, 16_000, 61)]:
        links = PackLinks(sound[:-at] + (damage * 64)[: min(at, 64)] + sound[-at:][64:])
        rows.add(any(TableLinks([links], [key("possession", "Bellows")]).fits("song", tile)))
    assert rows == {True, False}


def test_a_users_links_hold_for_a_translation_of_the_built_in_pack(tmp_path):
    pack = load_pack(saved(tmp_path, pack_text("possession,Stapler", *tiles("song", 1))))
    saved(tmp_path, STAPLER + "song: Tile 0\nA\nstrongly: Bellows\n", "mine.links")
    german = load_pack("standard", "de").decks
    bellows = german["possession"][load_pack("standard").decks["possession"].index(["Bellows"])]
    keys = [key("possession", "Stapler"), key("possession", *bellows)]
    links = TableLinks([PackLinks(deck_file(pack))], keys)
    assert links.fits("song", "\t".join(german["song"][0]))[0] == {0: STRONGLY}
    assert links.fits("song", "\t".join(pack.decks["song"][0]))[0] == {1: STRONGLY}
