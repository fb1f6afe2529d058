"""The parts of the site that a visitor fetches only on asking: PDFs, pictures and licences."""

import functools
from collections.abc import Callable

from inquest_tools import card_pictures, extras, resources
from inquest_tools.boards import DEFAULT_BOARD, load_board
from inquest_tools.image import Files
from inquest_tools.languages.codes import ENGLISH, codes
from inquest_tools.packs import BUILT_IN, Pack, load_packs
from inquest_tools.pages import pictures, sources
from inquest_tools.printing.geometry import PAPERS
from inquest_tools.website.archive import archive

PDF = "print-and-play.pdf"

_PAGE_NAMES = {"player": "index.html", "table_view": "table.html"}
_NOT_ON_DEMAND = ("shared", "player", "table_view", "seat", "worker")


def folder_files(folder: str) -> Files:
    """A folder of web/ as the site holds it. Its page lies at the top, as FOLDER.html."""
    texts = {path: sources.source(path) for path in sources.scripts_and_styles(folder)}
    if (resources.WEB / folder / "index.html").exists():
        texts[_PAGE_NAMES.get(folder, f"{folder}.html")] = sources.page(folder)
    return {name: text.encode() for name, text in texts.items()}


def other_pages() -> Files:
    """Those that a game does not need."""
    folders = sorted(path.parent.name for path in resources.WEB.glob("*/index.html"))
    files: Files = {}
    for folder in folders:
        if folder not in _NOT_ON_DEMAND:
            files |= folder_files(folder)
    return files


def pdf_jobs(
    packs: list[Pack], make_pdf: Callable[..., bytes], language: str = ENGLISH
) -> dict[str, Callable[[], bytes]]:
    """What draws `packs` together on A4, and then each pack on each paper in each language,
    by the path that web/player/printing.js expects. The site's own language comes first.
    """

    @functools.cache
    def draw(chosen: tuple[Pack, ...], paper: str, code: str) -> bytes:
        return make_pdf(list(chosen), paper, language=code)

    return {
        PDF: functools.partial(draw, tuple(packs or load_packs(BUILT_IN[:1])), "a4", language)
    } | {
        f"print/{code}/{_stem(pack)}-{paper}.pdf": functools.partial(draw, (pack,), paper, code)
        for code in dict.fromkeys([language, *codes()])
        for pack in load_packs([*BUILT_IN, *packs])
        for paper in PAPERS
    }


def picture_files(packs: list[Pack]) -> Files:
    """The outlines for the pages, and the bitmaps for the handheld's look."""
    bitmaps = extras.browser_files(load_board(DEFAULT_BOARD))
    panel = archive({f"/flash/{path}": content for path, content in bitmaps.items()})
    return {pictures.PATH: pictures.pictures(packs), "pictures/panel.bin": panel}


def licence_files() -> Files:
    """Those that web/player/licences.txt points to."""
    files = {f"licences/{path.name}": path for path in resources.FONTS.glob("*-LICENSE.txt")}
    files["licences/Pictures-LICENSE.txt"] = card_pictures.LICENCE
    return {name: path.read_bytes() for name, path in files.items()}


def _stem(pack: Pack) -> str:
    return pack.device_path.removesuffix(".deck")
