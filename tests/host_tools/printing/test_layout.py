"""Where the ink falls, measured on a pack of the widest texts that are allowed."""

import functools
from itertools import pairwise

import pypdfium2
import pytest
from PIL import ImageStat

from inquest_sim.lists.checks import LONGEST_STORY, WIDEST_CARD
from inquest_tools.fonts import lettering
from inquest_tools.printing import make_pdf
from inquest_tools.printing.geometry import AREA, PAPERS, SIZES, TALLEST_BLOCK, Box
from inquest_tools.printing.kits.singing_bone import hat
from inquest_tools.printing.wrapping import fit
from tests.host_tools.printing.paper import (
    POINTS_PER_MM,
    ink,
    least_margin,
    lines,
    pages,
    touching,
    write_pack,
)

UNPRINTABLE_MM = 6.35


@functools.cache
def widest(unit):
    text = unit * 200
    while lettering.text_width(text) > WIDEST_CARD:
        text = text[:-1]
    return text.strip()


def widest_pack(folder, picture):
    units = ["W", "i", "Ж", "W ", "l ", "Ẫġ", "Wide-", "Przeciwdeszczowy ", "Ωμέγα "]
    return write_pack(
        folder / "wide.csv", [widest(unit) for unit in units], "W" * LONGEST_STORY, picture
    )


@pytest.fixture(
    scope="module",
    params=[
        ("a4", "regular", ""),
        ("letter", "regular", "anvil"),
        ("letter", "small", ""),
        ("letter", "poker", "kite"),
        ("a4", "poker", ""),
    ],
    ids="-".join,
)
def printed(request, tmp_path_factory):
    paper, size, picture = request.param
    pack = widest_pack(tmp_path_factory.mktemp("pack"), picture)
    return make_pdf([pack], paper, size=size), PAPERS[paper], SIZES[size]


def test_all_ink_is_inside_the_printers_margins_and_there_is_little_of_it(printed):
    pdf, paper, _ = printed
    for page in pypdfium2.PdfDocument(pdf):
        sides = sorted(side / POINTS_PER_MM for side in page.get_size())
        assert sides == pytest.approx(paper, abs=0.01)
        assert least_margin(page) >= UNPRINTABLE_MM
        assert ImageStat.Stat(ink(page, 1)).mean[0] / 255 < 0.15


def test_no_line_of_text_touches_another(printed):
    for page in list(pypdfium2.PdfDocument(printed[0]))[1:]:  # The cover's cards lie aslant.
        assert touching(page) == []


def test_text_stays_inside_its_cards_frame_and_can_be_read(printed):
    pdf, paper, sizes = printed
    for section, (width, height) in (("Means cards", sizes.card), ("Tiles", sizes.tile)):
        left = (paper[0] - AREA[0] // width * width) / 2
        top = (paper[1] - TALLEST_BLOCK // height * height) / 2
        _caption, *on_cards = lines(pages(pdf, section)[0])
        on_cards = [line for line in on_cards if not line.text.startswith("Pictures from")]
        assert len(on_cards) > 50
        for line in on_cards:
            x, y = (line.box.x - left) % width, (line.box.y - top) % height
            assert min(x, width - x - line.box.width) > 2, line
            assert min(y, height - y - line.box.height) > 2, line
        assert min(line.size for line in on_cards if "Przeciw" in line.text) >= 7


def test_a_strip_numbers_five_cards_laid_side_by_side_from_its_marked_end(printed):
    pdf, _, sizes = printed
    sheets = [lines(page) for page in pages(pdf, "Position strips")]
    parts = [
        list({line.text: line for line in found if line.text.isdigit() and line.upright}.values())
        for found in sheets
    ]
    assert [line.text for part in parts for line in part] == list("12345")
    assert next(line for line in sheets[0] if line.text == "CARD 1").box.x < parts[0][0].box.x
    for before, after in (pair for part in parts for pair in pairwise(part)):
        assert 0 < after.box.centre[0] - before.box.centre[0] - sizes.card[0] < 2


def test_the_hat_closes_to_the_head_size_printed_at_each_slit(printed):
    def joints(page):
        found = [line for line in lines(page) if line.text.split()[0] in ("A", "B", "C")]
        return {line.text: line.box.right for line in reversed(found)}  # not the diagram's

    crest, bands = map(joints, pages(printed[0], "The Bone’s hat"))
    for size in (52, 54, 56, 58, 60, 62):
        around = crest["B"] - crest["A"] + bands["A"] - bands["C"] + bands[f"C {size}"] - bands["B"]
        assert around == pytest.approx(size * 10, abs=1)


def test_the_two_slits_of_each_joint_in_the_hat_open_opposite_ways():
    slits = [*hat.CREST, *hat.SHORT_BAND, *hat.LONG_BAND]
    downwards = sorted(slit.joint for slit in slits if slit.from_top)
    upwards = {slit.joint[0] for slit in slits if not slit.from_top}
    assert downwards == sorted(upwards) == ["A", "B", "C"]


@pytest.mark.parametrize(
    ("text", "size", "expected"),
    [
        ("cat", 20, ["cat"]),
        ("black cat", 20, ["black", "cat"]),
        ("tin-can", 20, ["tin-", "can"]),
        ("candlewick", 10, ["candlewick"]),
        ("abcdefghijklmn", 20, ["abcd-", "efgh-", "ijkl-", "mn"]),
    ],
)
def test_text_wraps_before_it_shrinks_and_shrinks_before_a_word_is_split(text, size, expected):
    assert fit(text, Box(0, 0, 100, 40), 20, len) == (pytest.approx(size, abs=0.1), expected)
