"""What a pack becomes on the device: its name, its file's name and its bytes."""

import hashlib
import re
import subprocess
import sys

import pytest

from inquest_tools.packs import Pack, compile_pack, load_pack
from tests.support.user_files import CAUSE, pack_text, saved


def checked(text):
    return text.encode() + hashlib.sha256(text.encode()).digest()[:4]


def test_a_deck_file_is_a_header_then_offsets_in_bytes_then_cards():
    pack = Pack("Żart", "zart", {"means": [["Nóż"], ["Axe"]], "event": [["Fog", "vouch", ""]]})
    body = b"".join(offset.to_bytes(4, "big") for offset in (16, 29, 40, 62))
    body += checked('["Nóż"]') + checked('["Axe"]') + checked('["Fog","vouch",""]')
    header = (
        f'{{"format":2,"name":"Żart","edition":"{hashlib.sha256(body).hexdigest()[:8]}",'
        '"decks":{"means":[0,2,0,1],"event":[2,1,2,0]}}\n'
    )
    assert compile_pack(pack) == checked(header) + body


@pytest.mark.parametrize(
    ("file", "name", "stem"),
    [
        ("office_party.csv", "Office party", "office_party"),
        ("Old Mill.CSV", "Old Mill", "old-mill"),
        ("Christmas party 2025.csv", "Christmas party 2025", "christmas-party-2025"),
        ("standard.csv", "My standard", "my-standard"),
        ("Żółw.csv", "Żółw", "zow-[0-9a-f]{8}"),
        ("猫.csv", "猫", "pack-[0-9a-f]{8}"),
        ("🐈.csv", "My pack", "pack-[0-9a-f]{8}"),
        ("..\x1b.csv", "..", "pack-[0-9a-f]{8}"),
        (
            "a very long name for a pack.csv",
            "A very long name…a pack",
            "a-very-long-name-for-a-p-[0-9a-f]{8}",
        ),
    ],
)
def test_a_pack_is_named_after_its_file(tmp_path, file, name, stem):
    pack = load_pack(saved(tmp_path, pack_text(CAUSE), file))
    assert pack.name == name
    assert re.fullmatch(stem, pack.stem)


def test_two_packs_with_cyrillic_names_do_not_replace_each_other(tmp_path):
    first, second = (saved(tmp_path, pack_text(CAUSE), file) for file in ("лес.csv", "дом.csv"))
    assert load_pack(first).stem != load_pack(second).stem


def test_loading_a_built_in_pack_does_not_import_the_workbook_reader():
    script = (
        "import sys; from inquest_tools.packs import load_pack;"
        "print(load_pack('family').name, 'openpyxl' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "Family False\n"
