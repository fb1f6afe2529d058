"""A command's packs are read once, all played, and never put over another in silence."""

from inquest.store import documents
from inquest_tools.image.packs import SETTINGS, Delivery, pack_files
from inquest_tools.packs import load_packs
from inquest_tools.packs.compiling import CompiledPack
from tests.support.user_files import refusal, saved

TOOLS, FOODS = "Axe\nSaw\nFile\nDrill\n", "Pie\nFig\nStew\nAxe\n"


def ticked(flash):
    return documents.decode("settings", flash[SETTINGS])["pack"].split("\t")


def means(tmp_path, folder, text):
    (tmp_path / folder).mkdir(exist_ok=True)
    return saved(tmp_path / folder, text, "means.txt")


def deploy(flash, *packs):
    flash |= pack_files(packs, flash.get(SETTINGS), read=flash.get)
    decks = [CompiledPack(path, flash[path]) for path in flash if path.endswith(".deck")]
    return {pack.name: pack.cards("means") for pack in decks}


def test_every_pack_that_is_given_is_in_play(tmp_path):
    packs = [saved(tmp_path, TOOLS, "means.txt"), saved(tmp_path, FOODS, "clue.txt"), "Family"]
    paths = ["data/packs/means.deck", "data/packs/clue.deck", "packs/family.deck"]
    assert ticked(pack_files(packs, None)) == paths


def test_a_pack_that_only_shares_a_name_leaves_the_first_on_the_device(tmp_path, capsys):
    flash = {}
    deploy(flash, means(tmp_path, "a", TOOLS))
    on_device = deploy(flash, means(tmp_path, "b", FOODS))
    assert on_device == {"Means": TOOLS.split(), "Means 2": FOODS.split()}
    assert ticked(flash) == ["data/packs/means-2.deck"]
    assert "'Means' with other cards, which stays; this one is 'Means 2'" in capsys.readouterr().err
    assert deploy(flash, means(tmp_path, "b", FOODS)) == on_device
    assert capsys.readouterr().err == ""


def test_an_edited_pack_replaces_its_earlier_edition_and_says_so(tmp_path, capsys):
    flash = {}
    deploy(flash, means(tmp_path, "a", TOOLS))
    assert deploy(flash, means(tmp_path, "a", "Axe\nSaw\nAwl")) == {"Means": ["Axe", "Saw", "Awl"]}
    assert (
        "replaces the pack 'Means' on the device: 1 card added, 2 removed"
        in capsys.readouterr().err
    )


def test_two_packs_of_one_name_in_one_command_are_refused_naming_both(tmp_path):
    packs = [means(tmp_path, "a", TOOLS), means(tmp_path, "b", FOODS)]
    assert f"{packs[0]} and {packs[1]} would both be called 'Means'" in refusal(Delivery, packs)


def test_a_loaded_pack_and_its_links_are_not_read_again_however_often_it_is_sent(tmp_path):
    path = means(tmp_path, "a", TOOLS)
    packs = load_packs([path, path.replace("/a/", "/a/../a/")])
    sent = Delivery(packs).files(None)
    saved(tmp_path / "a", "", "means.txt")
    saved(tmp_path / "a", "no links at all", "means.links")
    assert Delivery(packs).files(None, read={}.get) == sent
    assert Delivery(packs).names == ["Means"]
