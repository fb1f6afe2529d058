"""The big moments are drawn whole on both panels, and a role cannot be read from its ink."""

import pytest

from inquest.ui import icons
from inquest.ui.moments import face_up, in_plain_rows, role_card, score, verdict, winners
from inquest.ui.screen import KINDS, fact, text
from tests.firmware.render import moments
from tests.firmware.render.glass import NAMES, Glass, screen
from tests.support.table import LARGE, SMALL, WIDEST_NAMES


@pytest.fixture(scope="module", params=[(LARGE, True), (LARGE, False), (SMALL, True)], ids=str)
def glass(request):
    return Glass(*request.param)


def ink(glass, rows=slice(None)):
    across = glass.canvas.width // 8
    lines = [glass.canvas.frame[y * across : (y + 1) * across] for y in range(glass.canvas.height)]
    return sum(8 - byte.bit_count() for line in lines[rows] for byte in line)


def words_of(made):
    rows = [row for row in made.rows if row.kind != "art" and not row.spare]
    return {word for row in rows for word in f"{row.lead} {row.body}".split()}


def shown_words(glass):
    return {word for each in glass.faces for word in each.split()}


def test_every_moment_shows_its_words_on_one_sheet(glass):
    for made in [*moments.deception_roles(), *moments.singing_bone_roles(), *moments.public()]:
        glass.show(made)
        if made.rows and made.rows[0].kind not in KINDS:
            assert glass.display.page.sheets == 1
            assert words_of(made) <= shown_words(glass)


@pytest.mark.parametrize("roles", [moments.deception_roles, moments.singing_bone_roles])
def test_every_role_has_the_same_ink_within_a_tenth(glass, roles):
    inks = []
    for made in roles():
        glass.show(made)
        inks.append(ink(glass))
    assert max(inks) < 1.1 * min(inks)


@pytest.mark.parametrize(
    "cards", [["Rope", "Hat"], ["No such card", "Nor this"], ["Donaudampfschifffahrtsmütze"] * 2]
)
def test_no_solution_makes_a_role_card_stand_out(glass, cards):
    glass.show(moments.deception_roles()[0])
    innocent = ink(glass)
    guilty = role_card(icons.MASK, "Murderer", "Keep it hidden.")
    glass.show(moments.private(guilty, face_up(cards, moments.LABELS)))
    assert 1 / 1.1 < ink(glass) / innocent < 1.1


def test_a_role_with_too_much_to_say_keeps_its_ink_and_its_words(glass):
    glass.show(moments.deception_roles()[0])
    innocent = ink(glass)
    facts = [fact("Murderer", WIDEST_NAMES[0]), fact("Glance at", WIDEST_NAMES[1])]
    glass.show(moments.private(role_card(icons.KEY, "Accomplice", ""), moments.SOLUTION, *facts))
    assert {"Accomplice", "turkey", "map", *WIDEST_NAMES[:2]} <= shown_words(glass)
    assert 1 / 1.1 < ink(glass) / innocent < 1.1


def test_ten_scores_share_one_sheet(glass):
    glass.show(screen([score(name, "12 (+4)") for name in NAMES[:10]], ["Close"]))
    assert glass.shows(NAMES[:10])


def test_only_a_private_screen_has_a_black_title_bar(glass):
    def is_black(made):
        glass.show(made)
        return ink(glass, slice(14)) > 0.7 * 14 * glass.canvas.width

    assert all(map(is_black, moments.deception_roles()))
    assert is_black(screen([text("Which means?")], private_to="Tom"))
    assert not is_black(screen([text("Which means?")]))


def test_an_answer_fills_the_panel(glass):
    for yes in (True, False):
        glass.show(screen([verdict(yes, "Yes" if yes else "No")], ["Continue"]))
        assert glass.faces["Yes" if yes else "No"] is glass.canvas.poster
        assert ink(glass) > 0.15 * glass.canvas.width * glass.canvas.height


def test_a_name_that_the_display_faces_lack_is_set_in_one_that_has_it(glass):
    glass.show(screen([winners("The winner", ["Женя"])], ["Home"]))
    assert glass.faces["Женя"] is glass.canvas.large


def test_the_cursor_on_cards_leaves_what_a_whole_drawing_would(glass):
    glass.show(screen([], ["Rope", "Compass", "Whistle", "Other hands"], card_choices=3))
    frames = set()
    for _ in range(4):
        glass.press("down")
        frames.add(moved := bytes(glass.canvas.frame))
        glass.display.page.draw(glass.place.cursor)
        assert glass.canvas.frame == moved
    assert len(frames) == 4
    assert glass.press("ok")[0] == "Rope"


def test_plain_rows_say_what_the_staged_ones_do():
    rows = in_plain_rows([winners("The winners", NAMES[:2]), moments.SOLUTION])
    assert [(row.kind, row.lead, row.body) for row in rows] == [
        ("big", "", "The winners"),
        ("strong", "", "Margaret\tTom"),
        ("fact", "Means", "Frozen turkey"),
        ("fact", "Clue", "Torn map"),
    ]
