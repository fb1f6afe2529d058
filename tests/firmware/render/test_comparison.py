"""Clues and cards on one screen, and what gives way when there is no room."""

import pytest

from inquest.ui.screen import (
    CROSSED,
    card,
    fact,
    fresh,
    legend,
    note,
    spare,
    stand_in,
    strong,
    text,
)
from tests.firmware.render.glass import NAMES, Glass, cards_of, clues, hands, marked, screen
from tests.support.table import LARGE, SMALL, WIDEST_NAMES, Table, game

BONE = ("possession", "environment")


@pytest.fixture(scope="module")
def large():
    return Glass(LARGE)


@pytest.fixture(scope="module")
def small():
    return Glass(SMALL)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize(
    ("kinds", "size", "deck", "count"), [(BONE, 3, "song", 4), (("means", "clue"), 4, "scene", 6)]
)
def test_six_hands_and_every_clue_fit_one_large_screen(large, seed, kinds, size, deck, count):
    rows, aside = hands(6, size, kinds, seed=seed), clues(count, deck, seed)
    large.show(screen([legend("First", "Second"), *rows], aside=aside, bar=True))
    assert large.labels == ["Close", "Accuse"]
    assert large.shows([*marked(aside), *(each for row in rows for each in cards_of(row))])
    assert (large.faces["First"], large.faces["Second"]) == (
        large.canvas.small_bold,
        large.canvas.small,
    )


@pytest.mark.parametrize("names", [NAMES, WIDEST_NAMES])
@pytest.mark.parametrize("panel", ["large", "small"])
def test_on_every_sheet_cards_stay_whole_and_the_first_kind_is_bold(request, panel, names):
    glass, rows, aside, faces = (
        request.getfixturevalue(panel),
        hands(11, 5, names=names),
        clues(6),
        {},
    )
    glass.show(screen(rows, aside=aside, bar=True))
    for _ in range(glass.display.page.sheets):
        assert panel == "small" or glass.shows(marked(aside))
        faces |= glass.faces
        glass.place.cursor = 0
        glass.press("ok")
    bold, regular = glass.canvas.small_bold, glass.canvas.small
    for row in rows:
        assert [faces[each] for each in (row.lead, *cards_of(row))] == [bold] * 6 + [regular] * 5


def test_type_grows_as_hands_get_fewer(large):
    heights = []
    for count in (7, 6, 4):
        rows = hands(count, 3, BONE)
        large.show(screen(rows, aside=clues(4, "song"), bar=True))
        heights.append(large.faces[cards_of(rows[0])[0]].height)
    assert heights == sorted(set(heights))


def test_sheets_turn_both_ways(small):
    small.show(screen(hands(6), bar=True))
    assert small.labels == ["Next page (1/3)", "Close", "Accuse", "Previous page"]
    small.press("up")
    assert small.press("ok") is None and small.labels[0] == "Next page (3/3)"
    small.press("back")
    assert small.labels[0] == "Next page (2/3)"


def test_a_small_panel_shares_the_clues_where_they_fit(small):
    aside = clues(2, "song")
    small.show(screen(hands(2, 3, BONE), aside=aside, bar=True))
    assert small.shows(marked(aside)) and "Clues" not in small.labels


def test_they_do_not_push_a_hand_out_in_favour_of_its_stand_in(small):
    (murderer,) = hands(1, 3, BONE)
    drawn = [card(heading, spaces) for _, heading, (spaces, _), *_ in clues(3, "song", seed=2)]
    rows, details = [murderer, stand_in(note("Short"))], [[each] for each in drawn]
    aside = [fact("It seemed as old as", "A grandmother")] * 3
    small.show(screen(rows, [each[1] for each in drawn], details=details, aside=aside))
    assert small.shows(cards_of(murderer)) and small.labels[-1] == "Clues"


@pytest.mark.parametrize("way_back", ["ok", "back", "down"])
def test_otherwise_they_are_one_press_away(small, way_back):
    aside = clues(6)
    small.show(screen(hands(6), aside=aside, bar=True))
    assert small.shows(["Margaret", "Hold: clues"]) and not small.shows(marked(aside))
    small.press("up")
    assert small.shows(marked(aside))
    assert small.press(way_back) is None
    assert small.shows(["Margaret"]) and small.place.cursor == 0


def test_holding_up_shows_the_clues_from_any_choice_and_keeps_the_place(small):
    aside = clues(6)
    small.show(screen((), NAMES, aside=aside, details=[[row] for row in hands(11)], alone=True))
    assert small.display.point_at(5) and not small.display.point_at(12)
    for held in (False, True, True):
        small.press("up", held)
    assert small.shows(marked(aside))
    small.press("back")
    assert small.press("ok")[0] == NAMES[5]


def test_the_way_back_from_the_clues_outlasts_a_visit_to_the_menu():
    table = Table(game("deception", 6), SMALL)
    table.play_until("presentation")
    table.choose("Accuse")
    table.choose_row(0)
    table.choose("Let the device judge")
    table.play_until("accuse-confirm")
    for button in ("down", "down", "down"):
        table.press(button)
    assert table.choices[table.selected] == "Clues"
    table.hold("back")
    for button in ("up", "down", "ok", "ok"):
        table.press(button)
    assert (table.screen, table.choices[table.selected]) == ("accuse-confirm", "Cancel")


def test_details_all_show_where_they_fit_and_name_their_own_choices(large):
    rows = hands(5, 3, BONE)
    large.show(screen((), [*NAMES[:5], "Cancel"], details=[[row] for row in rows], aside=clues(4)))
    assert large.shows(each for row in rows for each in cards_of(row))
    assert [each[3] for each in large.table.session.probe.drawn].count("Tom") == 1
    large.press("down")
    assert large.press("ok")[0] == "Tom"


@pytest.mark.parametrize("panel", ["large", "small"])
def test_otherwise_the_details_follow_the_cursor(request, panel):
    glass, rows = request.getfixturevalue(panel), hands(11, 5)
    glass.show(screen((), NAMES, details=[[row] for row in rows], aside=clues(6)))
    for row in rows[:3]:
        assert [glass.shows(cards_of(each)) for each in rows] == [each is row for each in rows]
        glass.press("down")


def test_one_hand_alone_is_large_beside_the_clues(large):
    rows, aside = hands(3, 3, BONE), clues(4, "song")
    large.show(screen((), NAMES[:3], details=[[row] for row in rows], aside=aside, alone=True))
    faces = [large.faces[each] for each in cards_of(rows[0])]
    assert faces == [large.canvas.large] * 3 + [large.canvas.large_regular] * 3
    assert large.shows(marked(aside)) and not large.shows(cards_of(rows[1]))


def test_advice_goes_first_then_unmarked_spaces_then_long_forms(small):
    tile = spare(card("Colour", ["Red", "Blue", "Green", "Grey", "Pink", "Gold"], 2))
    rows = [tile, spare(text("Advice")), note("Long\nform"), stand_in(note("Short"))]
    seen = []
    for lines in range(2, 7):
        small.show(screen([*rows, note("\n".join("x" * lines))], bar=True))
        watched = ("Blue", "Advice", "Red", "Long", "Short", "Next page (1/2)")
        seen.append([each for each in watched if each in small.faces])
    assert seen == [
        ["Blue", "Advice", "Red", "Long"],
        ["Blue", "Red", "Long"],
        ["Blue", "Long"],
        ["Blue", "Short"],
        ["Blue", "Short", "Next page (1/2)"],
    ]


@pytest.mark.parametrize("count", [1, 2, 4, 6])
@pytest.mark.parametrize("as_aside", [False, True])
def test_a_fresh_row_is_flagged_on_its_own_line(large, count, as_aside):
    rows = clues(count)
    rows[-1] = fresh(rows[-1])
    large.show(screen(aside=rows, bar=True) if as_aside else screen(rows, bar=True))
    baselines = {words: y + face.ascent for face, _, y, words in large.table.session.probe.drawn}
    assert baselines["New"] == baselines[rows[-1][1]]


@pytest.mark.parametrize("mark", [None, 1, 3, 6])
@pytest.mark.parametrize("count", [1, 3, 6])
def test_a_plain_card_shows_all_six_spaces(large, count, mark):
    rows = [card(heading, spaces, mark) for _, heading, (spaces, _), *_ in clues(count)]
    large.show(screen(rows, bar=True))
    assert large.shows(space for row in rows for space in row.body[0].split("\t"))


def test_type_shrinks_before_a_name_is_broken(small):
    name = "Wilhelmina Wwwwwwwwwwww"
    small.show(screen([text(f"Pass to {name}")], names=[name]))
    assert any(name in words for words in small.faces)


def test_a_card_that_is_crossed_out_has_a_line_through_it(large):
    large.show(screen([strong("Rope\t" + CROSSED + "Silver spoon")]))
    face, x, y, words = large.table.session.probe.drawn[1]
    line = [large.canvas.pixels.pixel(x + at, y + 10) for at in range(face.width(words))]
    assert any(line[: face.width("Rope")]) and not any(line[-face.width("Silver spoon") :])
