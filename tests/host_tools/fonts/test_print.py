"""Other scripts in the PDF."""

import pypdfium2

from inquest_tools.fonts.typefaces import named_fonts
from inquest_tools.printing import make_pdf
from inquest_tools.printing.geometry import Box
from inquest_tools.printing.wrapping import fit
from tests.host_tools.fonts.fonts import font_of
from tests.support.user_files import saved


def test_cards_print_in_their_own_scripts_and_embed_no_whole_font(tmp_path):
    cards = ["雨伞", "ქოლგა", "Çəkic", "За́мок"]
    pack = saved(tmp_path, "deck,text\n" + "".join(f"means,{card}\n" for card in cards))
    (tmp_path / "bars.ttf").write_bytes(font_of("ქოლგა"))
    with named_fonts([tmp_path / "bars.ttf"]):
        pdf = make_pdf([str(pack)], only_own=True)
    text = pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    assert [card for card in cards if card not in text] == []
    assert len(pdf) < 100_000


def test_chinese_prose_breaks_with_no_hyphen_and_no_leading_stop():
    _, lines = fit("一二三四。五六七八九", Box(0, 0, 40, 100), 10, len)
    assert lines == ["一二三", "四。五六", "七八九"]
