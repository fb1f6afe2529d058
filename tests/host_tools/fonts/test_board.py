"""Glyphs on their way to and from the served board."""

from inquest.store import documents
from inquest_tools.fonts import bitmaps, carried
from inquest_tools.image import pack_files
from tests.support.user_files import saved
from tests.support.workbench import files_in, put_files

pytest_plugins = ["tests.support.workbench"]


def test_a_roster_brings_its_glyphs_and_a_removed_pack_leaves_those_in_play(workbench, tmp_path):
    files = pack_files([str(saved(tmp_path, "deck,text\nmeans,雨伞\nmeans,茶壶"))], None)
    put_files(workbench.flash, files | {"data/game": documents.encode("game", {"hand": "雨伞"})})
    workbench.serve()
    assert workbench.inquest("players", saved(tmp_path, "王小明\nAnn", "names.txt")).code == 0
    assert workbench.inquest("packs", "--remove", "mine").code == 0
    held = {
        path: set(map(chr, bitmaps.unpacked(content)))
        for path, content in files_in(workbench.flash).items()
        if "glyphs" in path
    }
    assert held == {carried.ROSTER: set("王小明"), carried.pack_path("mine"): set("雨伞")}
