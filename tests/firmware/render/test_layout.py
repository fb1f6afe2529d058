"""No text is clipped or overlaps, on either panel, at the largest table with the widest names."""

import itertools

import pytest

from inquest_sim.lists.checks import WIDEST_CARD
from inquest_tools.fonts import lettering
from inquest_tools.image import pack_files
from inquest_tools.packs import load_pack
from tests.proof.depth import SOAK
from tests.proof.screen_names import screen_names
from tests.support.table import LARGE, SMALL, WIDEST_NAMES, Table
from tests.support.tour import tour


def faults(table):
    """Texts that leave the panel or meet; then any other ink inside a text's box."""
    app = table.handheld.app
    if not app:
        return []
    canvas, drawn = app.display.canvas, table.session.probe.drawn
    boxes = [(x, y, x + face.width(text), y + face.height, text) for face, x, y, text in drawn]
    found = [
        f"clipped: {text}"
        for left, top, right, bottom, text in boxes
        if left < 0 or top < 0 or right > canvas.width or bottom > canvas.height
    ]
    found += [
        f"overlap: {one[4]} / {other[4]}"
        for one, other in itertools.combinations(boxes, 2)
        if one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
    ]
    found += [f"cut short: {text}" for text in table.text if text[:-3] in _cut_labels(table, text)]
    frame = bytes(canvas.frame)
    for face, x, y, text in drawn:
        for negative in (False, True):  # One of the two must change nothing.
            canvas.frame[:] = frame
            lap = canvas.small.is_wide  # There the foot of a chip may lie in a line's top row.
            canvas.box(x, y + lap, face.width(text), face.height - lap, not negative)
            type(canvas).text(canvas, face, x, y, text, negative)
            if canvas.frame == frame:
                break
        else:
            break
    if canvas.frame != frame:
        found.append("something is drawn over a text")
    canvas.frame[:] = frame
    return found


def is_current(table):
    """Whatever was spared in redrawing, the frame is that of a page made from nothing."""
    app, probe = table.handheld.app, table.session.probe
    if not app or app.display.place.cursor == app.display.page.clues_at:
        return True
    page, canvas, cursor = app.display.page, app.display.canvas, app.display.place.cursor
    frame, drawn = bytes(canvas.frame), probe.drawn[:]
    poll, canvas.meanwhile = canvas.meanwhile, lambda: None
    type(page)(canvas, page.screen, page.sheet, cursor).draw(cursor)
    canvas.meanwhile = poll
    return (canvas.frame, probe.drawn) == (frame, drawn)


def _cut_labels(table, text):
    """Only a label that joins two of the widest cards, and so is wider than any bar, may be cut."""
    cut = text.endswith("...") and text not in table.choices
    short = [each for each in table.choices if lettering.text_width(each) < 1.9 * WIDEST_CARD]
    return [label[: len(text) - 3] for label in short] if cut else []


def check_tour(board, scratch, files=None, names=WIDEST_NAMES):
    seen, checked = set(), set()

    def watch(table):
        seen.add(table.screen)
        if (table.glass, *table.text) not in checked:
            checked.add((table.glass, *table.text))
            assert is_current(table), table.screen
            assert not faults(table), table.screen
            # What those list is public, or about to be. Other pages would count a secret.
            if table.private_to and table.screen not in ("evidence", "tiles", "desk-confirm"):
                assert "Next page" not in table.words, f"{table.screen} takes a press more"

    tour(board, names, scratch, watch, files)
    return seen


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_every_screen_fits(board, tmp_path):
    unseen = screen_names() - check_tour(board, tmp_path)
    assert not [name for name in unseen if not name.startswith("self-test")]


def widest(text):
    while lettering.text_width(text + "m") <= WIDEST_CARD:
        text += "m"
    return text


@pytest.mark.parametrize("board", [LARGE, SMALL] if SOAK else [SMALL])
def test_every_screen_fits_with_the_widest_cards_that_a_pack_may_hold(board, tmp_path):
    rows = ["deck,text,space1,space2,space3,space4,space5,space6"]
    for deck, cards in load_pack("standard").decks.items():
        if deck != "event":
            rows += [",".join([deck, *map(widest, card)]) for card in cards]
    (tmp_path / "wide.csv").write_text("\n".join(rows))
    assert "solution" in check_tour(board, tmp_path, pack_files([str(tmp_path / "wide.csv")], None))


def test_the_check_sees_clipping_overlap_and_overdrawing():
    table = Table()
    table.choose("Players")
    canvas = table.handheld.app.display.canvas
    canvas.text(canvas.body, 380, 200, "Too long")
    canvas.text(canvas.small, 12, 8, "On the title")
    assert faults(table)[:2] == ["clipped: Too long", "overlap: Players / On the title"]
    table = Table()
    table.choose("Players")
    table.handheld.app.display.canvas.box(0, 10, 50, 1)
    assert faults(table) == ["something is drawn over a text"]


@pytest.mark.parametrize("board", [LARGE, SMALL])
def test_moving_the_marker_gives_the_frame_that_a_whole_drawing_would(board):
    table = Table(board=board)
    table.choose("Players")
    display = table.handheld.app.display
    display.canvas.meanwhile = lambda: None  # A look at the buttons from here would end its sleep.
    for _ in table.choices:
        table.press("down")
        moved = bytes(display.canvas.frame)
        display.page.draw(table.selected)
        assert display.canvas.frame == moved
