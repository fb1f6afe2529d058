"""`inquest web`: builds the browser version as a static site, and serves it on this computer."""

import argparse
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from inquest_tools.fonts.typefaces import add_font_option
from inquest_tools.languages.codes import ENGLISH, add_language_option, chosen_language
from inquest_tools.printing import make_pdf
from inquest_tools.text.terminal import begin_slow_work, printable
from inquest_tools.website.build import add_to_site, site_files, write_site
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
    add_font_option(parser)


def run(args: argparse.Namespace) -> None:
    language = chosen_language(args)
    begin_slow_work("Building the site...")
    pdfs = pdf_jobs(args.pack, make_pdf, language or ENGLISH)
    if args.no_serve:
        _build(args.pack, language, args.out, pdfs)
        return
    # The PDFs take far longer than all the rest, so play begins while they are drawn.
    with open_server(args.out, args.port) as server:
        _build(args.pack, language, args.out, {})
        with server.answering(coming=pdfs) as serving, suppress(KeyboardInterrupt):
            print(f"Play at http://{HOST}:{server.server_port}/ and stop with Ctrl-C.", flush=True)
            print(f"Drawing {len(pdfs)} PDFs meanwhile.", flush=True)
            for path, draw in pdfs.items():
                add_to_site({path: draw()}, args.out)
                server.arrived(path)
            print(f"{printable(args.out)} is complete, and ready to publish.", flush=True)
            while serving.is_alive():
                serving.join(1)  # On Windows, Ctrl-C cannot end an endless wait.


def _build(
    packs: list[str], language: str | None, folder: Path, pdfs: dict[str, Callable[[], bytes]]
) -> None:
    files = site_files(packs, language)  # First, so that a failure does not wait for the PDFs.
    on_demand = picture_files(packs) | licence_files() | language_downloads(packs) | other_pages()
    on_demand |= {path: draw() for path, draw in pdfs.items()}
    write_site(files | on_demand, folder)
    size = sum(len(content) for content in files.values())
    print(f"Built {printable(folder)}: {size / 1000:.0f} kB, and the rest on demand.")
