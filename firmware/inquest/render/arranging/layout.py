"""Fits a screen's rows and choices to the panel at hand.

Nothing is clipped. The type shrinks a step at a time; then advice goes, then the cards' unmarked
spaces, then rows give way to their stand-ins; then the choices scroll or move to the bar; and last
of all the rows take several sheets.
"""

from __future__ import annotations

from inquest.render.arranging.bar import place_bar, room_over_bar
from inquest.render.arranging.choices import MARKER_ROOM, in_columns, in_two_lists
from inquest.render.arranging.game_pieces import with_cards_or_badges, with_tiles_or_scores
from inquest.render.rows.omissions import for_sheets, versions, with_and_without_advice
from inquest.render.rows.scales import LineCount, Scale, scales
from inquest.render.rows.typesetter import Typesetter, is_centred
from inquest.render.shapes import Figure
from inquest.words import say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.render.arranging.plan import Plan
    from inquest.render.shapes import Line
    from inquest.ui.screen import Row


def arrange(plan: Plan) -> None:
    plan.sizes = sizes_for(plan)
    if not fit(plan, plan.rows):
        in_sheets(plan, plan.rows)


def sizes_for(plan: Plan) -> tuple[Scale, ...]:
    screen, roomy = plan.screen, plan.canvas.roomy
    sizes = scales(plan.canvas)
    if screen.private_to and not (screen.details or screen.aside):
        return sizes[1 if roomy else 4 :]  # Small, and alike for every role.
    return sizes[3:] if screen.cover and not roomy else sizes  # A pattern needs the room.


def versions_to_try(plan: Plan, rows: Sequence[Row]) -> list[Sequence[Row]]:
    """On a small panel the clues can move to their own sheet, so they displace only advice."""
    if plan.strip and not plan.canvas.roomy:
        return with_and_without_advice(rows)
    return versions(rows)


def under_strip(plan: Plan, scale: Scale, room: int) -> int:
    """The most room that the clues can leave."""
    return room - (len(plan.strip) + 1) // 2 * int(scale.bold.height)


def fit(plan: Plan, rows: Sequence[Row], scrolling: bool = True, whole: bool = False) -> bool:
    """Puts the rows on one sheet, if that can be done. If `whole`, nothing is left out."""
    screen, tried, sizes = plan.screen, versions_to_try(plan, rows), plan.sizes
    if whole:
        del tried[1:]
    elif with_cards_or_badges(plan):
        return True
    if len(plan.labels) > 1 and not screen.bar:
        if _with_list(plan, tried, sizes, scrolling):
            return True
        if not scrolling:
            return False
    room = room_over_bar(plan)
    for version in tried:
        if with_tiles_or_scores(plan, version, room):
            return True
        if _crowded_without_frames(plan, version):
            continue
        count = LineCount(version, plan.measure)
        for scale in _sizes_worth_trying(plan, version, tried):
            if count.might_fit(plan.canvas, scale, under_strip(plan, scale, room)):
                galley = plan.galley(scale, room)
                if galley.top <= room and galley.add(version):
                    plan.lines = _spread(plan, galley) if plan.hands > 1 else galley.lines
                    place_bar(plan, plan.labels)
                    if screen.cover:
                        plan.top += room - galley.bottom
                    elif is_centred(version) and not galley.top:
                        plan.top += (room - galley.bottom) // 2
                    return True
    return False


def _crowded_without_frames(plan: Plan, rows: Sequence[Row]) -> bool:
    """Across a table, a scene reads better as tiles that have only their marked spaces."""
    shrinking = [row for row in rows if row.kind == "card" and row.spare and row.body[1]]
    return plan.canvas.roomy and not plan.screen.private_to and len(shrinking) > 4


def _sizes_worth_trying(
    plan: Plan, version: Sequence[Row], tried: list[Sequence[Row]]
) -> Sequence[Scale]:
    if not plan.canvas.roomy:  # A headline matters more than its emblem.
        return plan.sizes[:2] if version and version[0].kind == "art" else plan.sizes
    # Across a table, advice is not worth the smallest type.
    advised = version is tried[0] and len(version) > len(tried[:2][-1])
    return plan.sizes[:-1] if advised and not plan.screen.private_to else plan.sizes


def _spread(plan: Plan, galley: Typesetter) -> list[Line]:
    """Gives the room left over to the gaps between hands."""
    regular, bold, value, headline, gap = galley.scale
    more = min((galley.room - galley.bottom) // max(1, len(galley.rows)), regular.height)
    spread = plan.galley(Scale(regular, bold, value, headline, gap + more), galley.room)
    return spread.lines if more and spread.add(galley.rows) else galley.lines


def in_sheets(plan: Plan, rows: Sequence[Row]) -> bool:
    """Spreads the rows over sheets. False if the clues would take most of each."""
    labels, rows = plan.labels, for_sheets(rows)
    labels.insert(0, "")
    room = room_over_bar(plan)
    while True:
        galley = plan.galley(plan.sizes[-1], room, plan.sheet)
        if galley.top > room * 2 // 3:
            del labels[0]
            return False
        galley.add(rows)
        if plan.sheet <= galley.sheet:
            break
        plan.sheet = 0  # The rows have shrunk since the page was turned.
    if _has_cards(plan) and 2 * galley.bottom < galley.top + room:  # The last sheet is half empty.
        each = room - galley.top
        used, low = galley.sheet * each + galley.bottom - galley.top, galley.scale.text.height
        for scale in plan.sizes[-4:-2]:
            if used * scale.text.height // low > (galley.sheet + 1) * each:
                continue  # Its taller lines alone would take a sheet more.
            larger = plan.galley(scale, room, plan.sheet)
            if larger.top <= room * 2 // 3 and larger.add(rows) and larger.sheet == galley.sheet:
                galley = larger
                break
    plan.lines, plan.sheets = galley.lines, galley.sheet + 1
    labels[0] = say("Next page ({page}/{pages})", page=plan.sheet + 1, pages=plan.sheets)
    if plan.sheets == 1:  # Letters so narrow that counting lines misjudged them.
        del labels[0]
    elif plan.sheets > 2 and len(labels) > 1:
        labels.append(say("Previous page"))
    place_bar(plan, labels)
    return True


def _has_cards(plan: Plan) -> bool:
    screen = plan.screen
    cards = [row for row in plan.rows if row.kind in ("hand", "card") or row.fresh]
    return bool(cards or screen.aside or screen.details)


def _with_list(
    plan: Plan, tried: list[Sequence[Row]], sizes: Sequence[Scale], scrolling: bool
) -> bool:
    canvas, labels = plan.canvas, plan.labels
    room = plan.footer - plan.top
    face, widest, widths = canvas.keys, 0, [0]
    for rows in tried:
        if rows and rows[0].kind == "art" and not canvas.roomy:
            continue
        for scale in sizes:
            last = scrolling and rows is tried[-1] and scale is sizes[-1]
            wanted = scale.bold if canvas.roomy and not scale.bold.is_wide else scale.text
            if face is not wanted:
                face = wanted
                widths = [face.width(label) for label in labels]
                widest = max(widths)
            pitch = face.height + (6 if canvas.roomy else 1)
            galley = plan.galley(scale, room - pitch)
            if widest + MARKER_ROOM > plan.width or not galley.add(rows):
                continue
            used = galley.bottom + (2 * scale.gap if rows else 0) + (not canvas.roomy)
            fitting = (room - used) // pitch
            if fitting < (2 if last else 1):
                continue
            spots = in_columns(widest, len(labels), plan.width, fitting, pitch)
            items = plan.screen.scatter
            if apart := in_two_lists(widths, items, plan.width, fitting):
                spots = [(0, x, line * pitch) for x, line in apart]
            elif 1 < items < len(labels) - 1 and canvas.roomy and scale in sizes[:-3]:
                continue  # Setting them apart is worth a size of type.
            if canvas.roomy and not spots[-1][0]:  # The list spreads into what room is left.
                down = max([spot[2] for spot in spots]) // pitch + 1
                wider = min(face.height + 12, (room - used - 2) // down)
                spots = [(0, x, y // pitch * max(pitch, wider)) for _, x, y in spots]
            if last or not spots[-1][0]:
                plan.spots = [
                    (sheet, x, plan.top + used + y + 2 * canvas.roomy) for sheet, x, y in spots
                ]
                plan.lines, plan.face, plan.barred = galley.lines, face, False
                plan.label_room = plan.width
                if apart:  # A rule stands between the items and the ways out.
                    rule = Figure(canvas.box, 1, room - used - 4)
                    plan.lines.append((face, spots[items][1] - 4, used + 2, rule))
                return True
    return False
