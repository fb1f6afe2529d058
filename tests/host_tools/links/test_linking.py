"""`inquest pack link`, with shared words in place of a model's sense of nearness."""

import sys
from pathlib import Path

import pytest

from inquest_tools.commands import pack as command
from inquest_tools.links.links import Space
from inquest_tools.links.loader import load_links
from inquest_tools.packs import load_pack
from tests.support.user_files import inquest, pack_text, saved

SOUP = "Poison, smoky sweet salty chef"


def shared_words(first, second):
    words = [set(text.casefold().replace(",", "").split()) for text in second]
    return [[len(set(text.casefold().split()) & each) for each in words] for text in first]


@pytest.fixture
def model(monkeypatch):
    opened = []
    monkeypatch.setattr(command, "open_model", lambda name: opened.append(name) or shared_words)
    monkeypatch.setattr("inquest_tools.packs.checking._Lettering.width", len)
    return opened


@pytest.fixture
def mine(tmp_path):
    return saved(tmp_path, pack_text(f'means,"{SOUP}"', "means,Xqzzt", "means,Anvil"))


def fits(file, deck, heading, space):
    return load_links(load_pack(file))[Space(deck, heading, space).folded()]


def test_new_cards_are_linked_and_those_that_nothing_fits_are_named(capsys, model, mine):
    assert (
        "leaves out 2 cards; run: inquest pack link" in inquest(capsys, "pack", "check", mine).out
    )
    code, out, _ = inquest(capsys, "pack", "link", mine)
    assert (code, out.splitlines()[-1]) == (0, "  means 'Xqzzt'")
    assert fits(mine, "cause", "Death came from", "Poison")[SOUP.casefold()] == "strongly"
    assert "leaves out 1 card;" in inquest(capsys, "pack", "check", mine).out


def test_a_card_shared_with_a_built_in_pack_keeps_its_links_and_needs_no_model(
    capsys, model, tmp_path
):
    file = saved(tmp_path, pack_text("means,ANVIL"))
    assert "Every card" in inquest(capsys, "pack", "link", file).out
    assert fits(file, "cause", "Death came from", "Weight")["anvil"] == "strongly"
    assert not model


def test_linking_again_keeps_what_was_mended(capsys, model, mine):
    path = Path(mine).with_suffix(".links")
    mended = "inquest links 1\n# Mine\ncause: Death came from\n  Speed\n    a little: Xqzzt\n"
    path.write_text(mended)
    assert "Every card" in inquest(capsys, "pack", "link", mine).out
    once = path.read_text()
    inquest(capsys, "pack", "link", mine)
    assert once.startswith(mended)
    assert path.read_text() == once != mended


def test_a_links_file_with_a_mistake_is_refused_and_left_alone(capsys, model, mine):
    path = Path(mine).with_suffix(".links")
    path.write_text("my notes")
    assert inquest(capsys, "pack", "link", mine).code == 2
    assert inquest(capsys, "pack", "check", mine).code == 2
    assert path.read_text() == "my notes"


def test_without_the_extra_it_says_what_to_install(capsys, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    code, _, err = inquest(capsys, "pack", "link", saved(tmp_path, pack_text("means,Stapler")))
    assert code == 2
    assert sys.executable in err and "-m pip install sentence-transformers" in err


def test_a_built_in_pack_is_not_linked_again(capsys):
    assert "built in" in inquest(capsys, "pack", "link", "standard").err
