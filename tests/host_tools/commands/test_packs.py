"""`inquest packs`, against the served board."""

from inquest.store import documents
from inquest_tools.packs import Pack, compile_pack
from tests.support.workbench import files_in, put_files

pytest_plugins = ["tests.support.workbench"]

PARTY = compile_pack(Pack("Party", "party", {"means": [["Cake"], ["Cork"]]}))
ON_DEVICE = {
    "data/packs/party-1.deck": PARTY,
    "data/packs/party-2.deck": PARTY.replace(b"Cork", b"Pork"),
    "data/packs/torn.deck": PARTY[:20],
    "data/settings": documents.encode("settings", {"pack": "data/packs/party-1.deck"}),
}


def test_packs_are_listed_with_their_damage_and_removed_by_name(workbench):
    put_files(workbench.flash, ON_DEVICE)
    workbench.serve()
    assert workbench.inquest("packs").out.splitlines()[:5] == [
        "  Standard  built in",
        "  Family    built in",
        "* Party     2 cards in party-1.deck",
        "  Party     2 cards in party-2.deck, 1 of them damaged; deploy it again",
        "  torn      damaged, or from a newer Inquest; deploy it again",
    ]
    refusals = {"party": "'party-1.deck' or", "Family": "built in", "../settings": "no pack"}
    for name, cause in refusals.items():
        done = workbench.inquest("packs", "--remove", name)
        assert (done.code, cause in done.err) == (2, True)
    for name in ("party-2.deck", "PARTY"):
        assert workbench.inquest("packs", "--remove", name).code == 0
    assert [path for path in files_in(workbench.flash) if ".deck" in path] == [
        "data/packs/torn.deck"
    ]
    assert "* Standard" in workbench.inquest("packs").out
    assert workbench.inquest("packs", "--remove", "lists/Torn.csv").out == "Removed 'torn'.\n"


def test_a_file_name_that_two_packs_came_from_removes_neither(workbench):
    both = {"data/packs/party.deck": PARTY, "data/packs/party-2.deck": PARTY}
    put_files(workbench.flash, both)
    done = workbench.serve().inquest("packs", "--remove", "b/party.txt")
    assert (done.code, "'party.deck' or 'party-2.deck'" in done.err) == (2, True)
    assert both.keys() <= files_in(workbench.flash).keys()
