"""`inquest print`: writes a print-and-play PDF."""

import argparse
import os
from contextlib import suppress
from pathlib import Path

from inquest_tools.errors import UserError
from inquest_tools.packs import BUILT_IN, load_pack
from inquest_tools.packs.sizes import size_warnings
from inquest_tools.printing import make_pdf
from inquest_tools.printing.decks import GAMES
from inquest_tools.printing.geometry import PAPERS
from inquest_tools.terminal import printable, warn


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pack",
        metavar="P",
        action="append",
        default=[],
        help="standard (the default), family, or a .csv or .xlsx file; repeat it to mix packs",
    )
    parser.add_argument(
        "--paper", type=str.lower, choices=PAPERS, default="a4", help="default: %(default)s"
    )
    parser.add_argument("--game", type=str.lower, choices=GAMES, help="print one game only")
    parser.add_argument("--small", action="store_true", help="smaller cards, on fewer sheets")
    parser.add_argument(
        "-o", "--output", metavar="FILE", type=Path, required=True, help="the PDF to write"
    )


def run(args: argparse.Namespace) -> None:
    pdf = make_pdf(args.pack, args.paper, args.game, args.small)
    try:
        _refuse_to_replace_a_pack(args.output, args.pack)
        _write(args.output, pdf)
    except OSError as error:
        raise UserError(
            f"cannot write {printable(args.output)}: {error.strerror}; "
            "give -o a file in a folder that exists and that you may write to"
        ) from error
    _warn_of_short_decks(args.pack)
    if args.output.is_file():
        print(f"Wrote {printable(args.output)}. Page 1 says what to print and cut.")


def _refuse_to_replace_a_pack(output: Path, packs: list[str]) -> None:
    files = [Path(pack) for pack in packs if pack not in BUILT_IN]
    if output.exists() and any(map(output.samefile, files)):
        raise UserError(f"{printable(output)} is the pack itself; give -o a name ending in .pdf")


def _write(output: Path, pdf: bytes) -> None:
    """A file that is already there stays whole until the new one is."""
    if output.exists() and not output.is_file():  # a pipe, say, which a rename would remove
        output.write_bytes(pdf)
        return
    target = Path(os.path.realpath(output))
    if os.path.lexists(target):
        target.open("r+b").close()  # A rename would ignore that it is read-only.
    draft = target.with_name(f".inquest-{os.getpid()}.part")
    try:
        draft.write_bytes(pdf)
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _warn_of_short_decks(packs: list[str]) -> None:
    if len(packs) != 1:
        return
    warnings = list(size_warnings(load_pack(packs[0])))
    for warning in warnings:
        warn(packs[0], warning)
    if warnings:
        warn(packs[0], "a printed deck is not topped up; add --pack standard to mix those cards in")
