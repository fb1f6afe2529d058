"""Where the ink falls, measured on a pack of the widest texts that are allowed."""

from itertools import combinations, pairwise

import pypdfium2
import pytest
from PIL import ImageOps, ImageStat

from inquest_tools import lettering
from inquest_tools.packs.pack import LONGEST_STORY
from inquest_tools.printing import hat, make_pdf
from inquest_tools.printing.geometry import AREA, PAPERS, REGULAR, SMALL, Box
from inquest_tools.printing.wrapping import fit
from tests.host_tools.printing.paper import POINTS_PER_MM, lines, pages, write_pack

UNPRINTABLE_MM = 6.35


def widest(unit):
    text = unit * 200
    while lettering.text_width(text) > lettering.WIDEST_CARD:
        text = text[:-1]
    return text.strip()


def widest_pack(folder):
    units = ["W", "i", "Ж", "W ", "l ", "Ẫġ", "Wide-", "Przeciwdeszczowy ", "Ωμέγα "]
    return write_pack(folder / "wide.csv", [widest(unit) for unit in units], "W" * LONGEST_STORY)


@pytest.fixture(scope="module", params=[("a4", REGULAR), ("letter", REGULAR), ("letter", SMALL)])
def printed(request, tmp_path_factory):
    paper, sizes = request.param
    pack = widest_pack(tmp_path_factory.mktemp("pack"))
    return make_pdf([pack], paper, None, sizes is SMALL), PAPERS[paper], sizes


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def test_all_ink_is_inside_the_printers_margins_and_there_is_little_of_it(printed):
    pdf, paper, _ = printed
    for page in pypdfium2.PdfDocument(pdf):
        width, height = (side / POINTS_PER_MM for side in page.get_size())
        assert sorted([width, height]) == pytest.approx(paper, abs=0.01)
        ink = ImageOps.invert(page.render(scale=4 / POINTS_PER_MM, grayscale=True).to_pil())
        left, top, right, bottom = (pixel / 4 for pixel in ink.getbbox())
        assert min(left, top, width - right, height - bottom) >= UNPRINTABLE_MM
        assert ImageStat.Stat(ink).mean[0] / 255 < 0.15


def test_no_line_of_text_touches_another(printed):
    for page in list(pypdfium2.PdfDocument(printed[0]))[1:]:  # The cover's cards lie aslant.
        touching = [(a, b) for a, b in combinations(lines(page), 2) if overlap(a.box, b.box)]
        assert touching == []


def test_text_stays_inside_its_cards_frame_and_can_be_read(printed):
    pdf, paper, sizes = printed
    for section, (width, height) in (("Means cards", sizes.card), ("Tiles", sizes.tile)):
        left = (paper[0] - AREA[0] // width * width) / 2
        top = (paper[1] - AREA[1]) / 2
        _caption, *on_cards = lines(pages(pdf, section)[0])
        assert len(on_cards) > 50
        for line in on_cards:
            x, y = (line.box.x - left) % width, (line.box.y - top) % height
            assert min(x, width - x - line.box.width) > 2, line
            assert min(y, height - y - line.box.height) > 2, line
        assert min(line.size for line in on_cards if "Przeciw" in line.text) >= 7


def test_a_strip_numbers_five_cards_laid_side_by_side_from_its_marked_end(printed):
    pdf, _, sizes = printed
    found = lines(pages(pdf, "Position strips")[0])
    numbers = [line for line in found if line.text.isdigit() and line.upright][:5]
    assert [line.text for line in numbers] == list("12345")
    assert next(line for line in found if line.text == "CARD 1").box.x < numbers[0].box.x
    for before, after in pairwise(numbers):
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
