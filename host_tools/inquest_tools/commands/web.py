"""`inquest web`: builds the browser version as a static site, and serves it on this computer."""

import argparse
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from inquest_tools.fonts.typefaces import add_font_option
from inquest_tools.languages.codes import ENGLISH, add_language_option, chosen_language
from inquest_tools.packs import Pack, load_packs
from inquest_tools.printing import make_pdf
from inquest_tools.text.terminal import begin_slow_work, printable
from inquest_tools.website.build import add_to_site, site_files, write_site
from inquest_tools.website.glyphs import glyph_jobs
from inquest_tools.website.install_page import BOARD_LIST, given_builds, install_files
from inquest_tools.website.languages import language_downloads
from inquest_tools.website.on_demand import licence_files, other_pages, pdf_jobs, picture_files
from inquest_tools.website.server import HOST, USUAL_PORT, open_server


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--pack", action="append", default=[], metavar="P", help="a pack to build in; repeatable")
    add_language_option(parser, "the language to open in, in place of the visitor's own")
    add("--out", type=Path, default="build/web", metavar="DIR", help="default: %(default)s")
    add("--port", type=int, default=USUAL_PORT, metavar="N", help="default: %(default)s")
    add("--no-serve", action="store_true", help="only build, for a static host")
    add(
        "--image",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help="a MicroPython .bin for the install page; repeatable (default: download each)",
    )
    add_font_option(parser)


def run(args: argparse.Namespace) -> None:
    language, packs = chosen_language(args), load_packs(args.pack)
    builds = given_builds(args.image)
    begin_slow_work("Building the site...")
    if args.no_serve:
        for path, draw in _build(packs, language, builds, args.out).items():
            add_to_site({path: draw()}, args.out)
        return
    with open_server(args.out, args.port) as server:
        slow = _build(packs, language, builds, args.out)
        with server.answering(coming=slow) as serving, suppress(KeyboardInterrupt):
            print(f"Play at http://{HOST}:{server.server_port}/ and stop with Ctrl-C.", flush=True)
            print("Making the PDFs and the boards' images meanwhile.", flush=True)
            for path in server.in_order_of_need(slow):
                add_to_site({path: slow[path]()}, args.out)
                server.arrived(path)
            print(f"{printable(args.out)} is built, and ready to publish.", flush=True)
            while serving.is_alive():
                serving.join(1)  # On Windows, Ctrl-C cannot end an endless wait.


def _build(
    packs: list[Pack], language: str | None, builds: dict[str, bytes], folder: Path
) -> dict[str, Callable[[], bytes]]:
    """Writes all that a game needs. Returns what draws the rest, which takes far longer."""
    files = site_files(packs, language)
    on_demand = picture_files(packs) | licence_files() | language_downloads(packs) | other_pages()
    write_site(files | on_demand, folder)
    size = sum(len(content) for content in files.values())
    print(f"Built {printable(folder)}: {size / 1000:.0f} kB, and the rest on demand.")

    def list_boards() -> bytes:
        """The install page asks for this list first, so its images are there before it is."""
        for_boards = install_files(packs, language, builds)
        add_to_site(for_boards, folder)
        return for_boards[BOARD_LIST]

    return pdf_jobs(packs, make_pdf, language or ENGLISH) | glyph_jobs() | {BOARD_LIST: list_boards}
