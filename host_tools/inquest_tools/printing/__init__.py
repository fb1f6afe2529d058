"""Makes the print-and-play PDF."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import TypeVar

from fpdf import ViewerPreferences

from inquest.words import ENGLISH, say
from inquest_tools import card_pictures
from inquest_tools.errors import UserError
from inquest_tools.languages.speaking import speaking
from inquest_tools.packs import Pack, load_packs
from inquest_tools.packs.built_in import language_writing
from inquest_tools.printing import contents, cover
from inquest_tools.printing.backs import MOST_SHIFT, alignment_test
from inquest_tools.printing.binder import Binder
from inquest_tools.printing.geometry import PAPERS, SIZES, Point
from inquest_tools.printing.kits import KITS
from inquest_tools.printing.pen import new_pen
from inquest_tools.printing.selection import select
from inquest_tools.text.terminal import listed

_Choice = TypeVar("_Choice")


def make_pdf(
    packs: Sequence[str | Pack],
    paper: str = "a4",
    game: str | None = None,
    small: bool = False,
    *,
    size: str = "regular",
    backs: bool = False,
    shift_backs: Point = (0, 0),
    only_own: bool = False,
    pictures: bool = True,
    language: str = ENGLISH,
) -> bytes:
    """The cards of `packs` (loaded, or by name or path), and all else that the table needs."""
    sheet = _chosen("paper", paper, PAPERS)
    sizes = _chosen("size", "small" if small else size, SIZES)
    if not all(abs(mm) <= MOST_SHIFT for mm in shift_backs):
        raise UserError(
            f"backs can be shifted by at most {MOST_SHIFT} mm each way; "
            "if they are further out, check that the PDF prints at actual size"
        )
    chosen = load_packs(packs or ["standard"], language)
    name, cards, pictured = select(chosen, only_own, language)
    pictured = pictured if pictures else {}
    gather = contents.deck_sections if only_own else contents.sections
    writing = language_writing(language) + "".join(pack.writing for pack in chosen)
    with speaking(language, [pack.words for pack in chosen]), new_pen(writing) as pen:
        games = [
            kit() for kit in (KITS.values() if game is None else [_chosen("game", game, KITS)])
        ]
        sections = gather(games, cards, sizes, pictured)
        if not sections:
            names = listed([each.name for each in games], "or")
            raise UserError(f"'{name}' has no cards of its own for {names}; leave out --game")
        if backs:
            sections.insert(0, alignment_test())

        pen.pdf.set_title(say("Inquest print and play: {pack}", pack=name))
        if pictured:
            pen.pdf.set_subject(say("Pictures from {credit}", credit=card_pictures.CREDIT))
        pen.pdf.viewer_preferences = ViewerPreferences(print_scaling="None")
        binder = Binder(pen, sheet, backs, shift_backs)
        if not only_own:
            about = partial(cover.draw, pack_name=name, games=games, decks=cards, sections=sections)
            binder.add_cover(partial(about, pictures=pictured, two_sided=backs))
        for section in sections:
            binder.add(section)
        return bytes(pen.pdf.output())


def _chosen(kind: str, name: str, choices: Mapping[str, _Choice]) -> _Choice:
    if name not in choices:
        raise UserError(f"there is no {kind} called {name!r}; choose {listed([*choices], 'or')}")
    return choices[name]
