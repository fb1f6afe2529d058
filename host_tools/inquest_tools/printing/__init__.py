"""Makes the print-and-play PDF."""

from fpdf import ViewerPreferences

from inquest_tools.errors import UserError
from inquest_tools.packs import load_pack
from inquest_tools.printing import contents, cover
from inquest_tools.printing.decks import GAMES
from inquest_tools.printing.geometry import AREA, PAPERS, REGULAR, SMALL, Box, Size
from inquest_tools.printing.pen import GREY, Pen, Type, new_pen
from inquest_tools.printing.sheets import Section

CAPTION_RISE = 5.6  # above the pieces: clear of their cut marks, and inside Letter's margin


def make_pdf(
    packs: list[str], paper: str = "a4", game: str | None = None, small: bool = False
) -> bytes:
    """The cards of `packs` (built-in names or paths), and standard ones for decks they lack."""
    if paper not in PAPERS:
        raise UserError(f"there is no paper called {paper!r}; choose {' or '.join(PAPERS)}")
    if game is not None and game not in GAMES:
        raise UserError(f"there is no game called {game!r}; choose {' or '.join(GAMES)}")
    games = [GAMES[game]] if game else list(GAMES.values())
    name, decks = _gather(packs)
    sections = contents.sections(games, decks, SMALL if small else REGULAR)

    with new_pen() as pen:
        pen.pdf.set_title(f"Inquest print and play: {name}")
        pen.pdf.viewer_preferences = ViewerPreferences(print_scaling="None")
        cover.draw(pen, _new_page(pen, PAPERS[paper], False), name, games, decks, sections)
        for section in sections:
            for index, page in enumerate(section.pages):
                area = _new_page(pen, PAPERS[paper], section.landscape)
                if index == 0:
                    pen.pdf.start_section(section.title)
                _caption(pen, area, section)
                page(pen, area)
        return bytes(pen.pdf.output())


def _gather(sources: list[str]) -> tuple[str, contents.Decks]:
    packs = [load_pack(source) for source in dict.fromkeys(sources or ["standard"])]
    decks: contents.Decks = {}
    for pack in packs:
        for deck, cards in pack.decks.items():
            earlier = {tuple(card) for card in decks.setdefault(deck, [])}
            decks[deck] += [card for card in cards if tuple(card) not in earlier]
    return " + ".join(pack.name for pack in packs), load_pack("standard").decks | decks


def _new_page(pen: Pen, paper: Size, landscape: bool) -> Box:
    pen.pdf.add_page("L" if landscape else "P", paper)
    width, height = reversed(AREA) if landscape else AREA
    return Box.around((pen.pdf.w / 2, pen.pdf.h / 2), width, height)


def _caption(pen: Pen, area: Box, section: Section) -> None:
    text = f"Inquest  ·  {section.title}  ·  page {pen.pdf.page}"
    face = Type(6.5, GREY)
    if section.landscape:  # The paper's spare margin is at its short edges.
        at = (area.x - CAPTION_RISE, area.centre[1])
        with pen.turned(90, at):
            pen.label(text, at, face)
    else:
        pen.label(text, (area.centre[0], area.y - CAPTION_RISE), face)
