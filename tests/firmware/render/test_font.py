"""Measuring and wrapping, with the shipped faces."""

from hypothesis import given, settings
from hypothesis import strategies as st

from inquest.render import art
from inquest.store.picture_format import ENTRY, HEADER
from inquest.ui.icons import OK
from inquest_sim.cpython.framebuf import FrameBuffer
from inquest_tools.fonts import lettering, rasterise
from inquest_tools.fonts.art import art_file

SMALL = lettering.face(rasterise.FONTS / "small.fnt")


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("Wil \t\nЖλ猫", max_size=80), st.integers(20, 200))
def test_wrapping_keeps_every_letter_and_never_overflows(text, room):
    lines = SMALL.wrap(text, room)
    assert all(SMALL.width(line) <= room for line in lines)
    assert "".join("".join(lines).split()) == "".join(text.split())


def test_a_list_wraps_between_its_items_before_it_wraps_inside_one():
    room = SMALL.width("Rope\tSilver spo")
    assert SMALL.wrap("Rope\tSilver spoon\nCave", room) == ["Rope", "Silver spoon", "Cave"]


def test_polish_greek_and_russian_are_there_and_a_missing_letter_is_named():
    assert lettering.missing_characters("Zażółć gęślą jaźń Ξεσκεπάζω ψυχή Съешь ещё 猫") == ["猫"]
    assert "U+732B" in lettering.name_character("猫")


def test_the_shipped_fonts_are_what_make_fonts_builds(tmp_path):
    def inflated(path):
        file = lettering.face(path).file
        return file.widths, [bytes(file.glyph(slot)) for slot in range(file.count)]

    for name, built in rasterise.build().items():
        (tmp_path / name).write_bytes(built)
        assert inflated(rasterise.FONTS / f"{name}.fnt") == inflated(tmp_path / name), name


def test_the_shipped_art_is_what_make_fonts_draws():
    """By its index: another release of Pillow or zlib may change a pixel or a length."""
    shipped, drawn = (rasterise.FONTS / art.FILE).read_bytes(), art_file()
    places = range(HEADER, HEADER + ENTRY * int.from_bytes(drawn[1:HEADER]), ENTRY)
    assert [shipped[at : at + 4] for at in places] == [drawn[at : at + 4] for at in places]


def test_a_name_with_a_space_moves_to_the_next_line_whole():
    room = SMALL.width("Pass to Mary An")
    assert SMALL.wrap("Pass to Mary Ann", room) == ["Pass to Mary", "Ann"]
    assert SMALL.wrap("Pass to Mary Ann", room, ["Mary Ann"]) == ["Pass to", "Mary Ann"]


def test_asked_to_keep_things_whole_it_refuses_to_break_a_word_a_name_or_an_item():
    room = SMALL.width("Silver sp")
    assert SMALL.wrap("Silver spoon", room, whole=True) == ["Silver", "spoon"]
    assert SMALL.wrap("Silverspoon", room, whole=True) == []
    assert SMALL.wrap("Silver spoon", room, ["Silver spoon"], whole=True) == []
    assert SMALL.wrap("Rope\tSilver spoon", room, whole=True) == []


def test_a_packed_glyph_reads_back_as_it_was_drawn():
    keys = lettering.face(rasterise.FONTS / "keys.fnt")
    ink = FrameBuffer(*keys.glyph(OK)[0])
    rows = ["".join("#."[ink.pixel(x, y)] for x in range(17)) for y in range(10)]
    assert rows == rasterise.KEYS[OK].split()
