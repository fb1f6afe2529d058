"""The pictures that cards may carry."""

import json
from xml.etree import ElementTree

import pytest
from fontTools.pens.boundsPen import BoundsPen
from fontTools.svgLib.path import parse_path

from inquest_tools import card_pictures
from inquest_tools.card_pictures import SIDE, catalogue, gather
from inquest_tools.fonts.art import ART
from inquest_tools.packs import BUILT_IN, load_pack
from inquest_tools.packs.pack import EVIDENCE_DECKS


@pytest.mark.parametrize("name", BUILT_IN)
def test_most_built_in_evidence_has_a_picture_and_each_one_exists(name):
    pack = load_pack(name)
    assert set(pack.pictures.values()) <= set(catalogue())
    for deck in EVIDENCE_DECKS:
        pictured = [text for (text,) in pack.decks[deck] if (deck, text) in pack.pictures]
        assert len(pictured) > 0.7 * len(pack.decks[deck])


def test_no_picture_of_the_family_pack_and_no_emblem_shows_death():
    grim = {
        "pirate-flag",
        "graveyard",
        "ghost",
        "sarcophagus",
        "poison-bottle",
        "fishbone",
        "x-ray",
    }
    assert grim <= set(catalogue())
    assert not grim & {*load_pack("family").pictures.values(), *ART.values()}


def test_every_svg_is_well_formed_and_fills_its_square():
    for name in catalogue():
        bounds = BoundsPen(None, ignoreSinglePoints=True)
        for path in ElementTree.fromstring(card_pictures.svg(name)):
            parse_path(path.attrib["d"], bounds)
        left, top, right, bottom = bounds.bounds
        assert max(right - left, bottom - top) == pytest.approx(SIDE, abs=2), name
        assert [left + right, top + bottom] == pytest.approx([SIDE, SIDE], abs=2), name


def test_the_licence_covers_every_set_in_use():
    used = {picture.icon_set for picture in catalogue().values()}
    assert used <= set(card_pictures.LICENCE.read_text().splitlines())


def test_the_index_forgives_capitals_and_spaces_and_leaves_out_unknown_names(tmp_path):
    rows = ["Mug,Coffee Cup", "Memo,no-such-thing", *(f"Thing {n}," for n in range(7))]
    path = tmp_path / "office.csv"
    path.write_text("deck,text,picture\n" + "".join(f"clue,{row}\n" for row in rows))
    assert card_pictures.index(load_pack(str(path))) == {"Mug": "coffee-cup"}


def test_an_unknown_name_is_answered_with_likely_ones_and_a_way_to_find_more():
    assert card_pictures.picture_problem("stapler") is None
    assert "try 'stapler'" in card_pictures.picture_problem("stappler")
    assert "'claw-hammer'" in card_pictures.picture_problem("hammer")
    assert card_pictures.picture_problem("zzzz").endswith("; find a name with `inquest pictures`")


def test_a_gathered_icon_is_centred_and_scaled_and_the_others_stay(tmp_path, monkeypatch):
    (tmp_path / "mdi").mkdir()
    icons = {"slab": {"body": '<path fill="currentColor" d="M2 2h8v4H2z"/>'}}
    (tmp_path / "mdi/icons.json").write_text(json.dumps({"icons": icons}))
    monkeypatch.setattr(gather, "OUTLINES", tmp_path / "outlines.txt")
    gather.add(tmp_path, ["mdi:slab"])
    before = set(card_pictures.OUTLINES.read_text().splitlines())
    after = set(gather.OUTLINES.read_text().splitlines())
    assert after ^ before == {"slab\tmdi\tnonzero\tm0 128l512 0 0 256-512 0 0-256z"}
