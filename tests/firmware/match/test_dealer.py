"""Which cards a deal takes: from which packs, and which of them first."""

import collections
import itertools
from pathlib import Path

import pytest

from inquest.match.dealer import Dealer
from inquest.match.dice import Dice
from inquest.store import chores, documents, packs, settings
from inquest.store.packs import Selection, installed
from inquest_tools.packs import Pack, compile_pack, load_pack

STANDARD, FAMILY = "packs/standard.deck", "packs/family.deck"
MEANS = [card[0] for card in load_pack("standard").decks["means"]]
PROOF = Path(__file__).parents[2] / "proof"


@pytest.fixture(autouse=True)
def flash(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(packs, "_opened", {})  # as after a restart
    for folder in ("slot/packs", "data/packs"):
        Path(folder).mkdir(parents=True)
    for name in ("standard", "family"):
        Path(f"slot/packs/{name}.deck").write_bytes(compile_pack(load_pack(name)))


def own_pack(count, name="Joke"):
    path = f"data/packs/{name}.deck"
    cards = [[f"{name} {number}"] for number in range(count)]
    Path(path).write_bytes(compile_pack(Pack(name, name, {"means": cards})))
    return path


def deal(ticked, count, allowed=None):
    dealer = Dealer("slot", ticked, b"")
    if allowed:
        dealer.allows = lambda _, deck, card: allowed(deck, card)
    cards = dealer.draw("means", count)
    dealer.remember()
    chores.finish()
    assert len(set(cards)) == count
    return cards


def every_means(ticked):
    sources = Selection("slot", ticked).sources("means")
    return [card for pack in sources for card in pack.cards("means")]


def jokes(cards):
    return [card for card in cards if card.startswith("Joke ")]


def test_a_first_draw_is_the_top_of_a_plain_shuffle():
    dealer = Dealer("slot", STANDARD, b"")
    dealer.dice = Dice(b"1")
    assert dealer.draw("means", 44) == Dice(b"1").pick(MEANS, 44)


def test_no_card_comes_back_until_all_have_been_seen():
    first, second, third, fourth = (set(deal(STANDARD, 44)) for _ in range(4))
    assert not first & second
    assert first | second | third == set(MEANS)
    assert not third & fourth


def test_a_table_may_have_every_deal_from_a_whole_deck():
    settings.save(settings.load() | {"unseen_first": False})
    assert set(deal(STANDARD, 44)) & set(deal(STANDARD, 44))
    assert not documents.exists("data/seen")


@pytest.mark.parametrize(("own", "dealt", "share"), [(7, 24, 4), (8, 44, 4), (7, 9, 2), (1, 12, 1)])
def test_a_small_deck_gives_half_its_cards_and_at_most_a_quarter_of_the_deal(own, dealt, share):
    cards = deal(own_pack(own), dealt)
    assert len(jokes(cards)) == share
    assert set(cards) - set(jokes(cards)) <= set(MEANS)


def test_two_deals_show_every_card_of_a_small_deck():
    pack = own_pack(7)
    assert len(set(jokes(deal(pack, 24) + deal(pack, 24)))) == 7


def test_mixed_cards_and_the_last_unseen_ones_fall_to_every_place_alike():
    pack, seen = own_pack(6), set()
    joke_places, unseen_places = collections.Counter(), collections.Counter()
    for _ in range(200):
        cards = deal(pack, 60)
        joke_places.update(cards.index(card) // 15 for card in jokes(cards))
        unseen_places.update(at // 15 for at, card in enumerate(cards) if card not in seen)
        seen = set(cards)
    for places in (joke_places, unseen_places):
        assert all(abs(places[place] / places.total() - 0.25) < 0.06 for place in range(4))


def test_a_larger_deck_plays_alone_unless_another_pack_is_ticked():
    pack = own_pack(12)
    assert len(jokes(deal(pack, 12))) == 12
    documents.delete("seen")
    evening = [card for _ in range(6) for card in deal(f"{STANDARD}\t{pack}", 17)]
    assert sorted(evening) == sorted(every_means(f"{STANDARD}\t{pack}"))
    assert len(jokes(evening)) == 12


def test_a_small_deck_is_mixed_into_the_ticked_pack():
    cards = deal(f"{FAMILY}\t{own_pack(2)}", 40)
    family = {card[0] for card in load_pack("family").decks["means"]}
    assert set(cards) - family == set(jokes(cards)) != set()


def test_a_card_that_two_packs_hold_is_dealt_once():
    Path("data/packs/copy.deck").write_bytes(Path("slot", STANDARD).read_bytes())
    assert sorted(deal(f"{STANDARD}\tdata/packs/copy.deck", len(MEANS))) == sorted(MEANS)


def test_cards_that_are_not_allowed_are_passed_over_and_stay_unseen():
    pack = own_pack(12)
    cards = deal(pack, 12, lambda deck, card: not card.startswith("Joke 1"))
    assert len(jokes(cards)) == 9
    assert sorted(deal(pack, 3)) == ["Joke 1", "Joke 10", "Joke 11"]


@pytest.mark.parametrize("noted", [None, 7, "", "a b c", " zz", " 00", ["x"]])
def test_a_muddled_note_of_seen_cards_is_forgotten(noted):
    documents.save("seen", {"standard.deck means": noted})
    assert not set(deal(STANDARD, 44)) & set(deal(STANDARD, 44))


def test_no_damage_to_a_pack_puts_a_wrong_card_on_the_table():
    path = own_pack(9)
    sound = Path(path).read_bytes()
    cards = set(every_means(path))
    for at, bits in itertools.product(range(len(sound)), (1, 3)):
        Path(path).write_bytes(sound[:at] + bytes([sound[at] ^ bits]) + sound[at + 1 :])
        assert set(packs.Pack("slot", path).cards("means")) <= cards


def test_a_pack_is_read_from_flash_only_once():
    pack = own_pack(12)
    first = deal(pack, 6)
    Path(pack).unlink()
    assert len(set(jokes(first + deal(pack, 6)))) == 12


@pytest.mark.parametrize("stored", ["format1/data/packs/attic.deck", "format2/attic.deck"])
def test_a_pack_of_each_format_opens_whole(stored):
    Path("data/packs/attic.deck").write_bytes((PROOF / stored).read_bytes())
    assert "data/packs/attic.deck" in installed("slot")
    pack = Selection("slot", "data/packs/attic.deck").packs[0]
    assert pack.decks
    for deck in pack.decks:
        assert all(pack.read(deck, range(pack.count(deck))))
