"""`inquest print`: writes a print-and-play PDF."""

import argparse
import errno
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from inquest_tools.errors import UserError
from inquest_tools.fonts.typefaces import add_font_option
from inquest_tools.games.registry import DECKS
from inquest_tools.languages.codes import ENGLISH, add_language_option, chosen_language
from inquest_tools.packs import Pack, built_in_name, load_packs
from inquest_tools.packs.pack import is_mixed, size_warnings
from inquest_tools.printing import make_pdf
from inquest_tools.printing.geometry import PAPERS, SIZES
from inquest_tools.printing.kits import KITS
from inquest_tools.text.terminal import begin_slow_work, printable, warn


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--pack",
        metavar="P",
        action="append",
        default=[],
        help="standard (the default), family, or your own file; repeat it to mix packs",
    )
    parser.add_argument(
        "--paper", type=str.lower, choices=PAPERS, default="a4", help="default: %(default)s"
    )
    add_language_option(parser, "the language of the pages and the built-in packs")
    add_font_option(parser)
    parser.add_argument("--game", type=str.lower, choices=KITS, help="print one game only")
    parser.add_argument(
        "--only-own", action="store_true", help="the pack's own cards, and nothing else"
    )
    size = parser.add_mutually_exclusive_group()
    size.add_argument(
        "--size",
        type=str.lower,
        choices=SIZES,
        default="regular",
        help="poker is 63 x 88 mm, to fit sleeves; default: %(default)s",
    )
    size.add_argument("--small", action="store_true", help="as --size small: fewer sheets")
    parser.add_argument(
        "--backs", action="store_true", help="card backs, for two-sided printing on either edge"
    )
    parser.add_argument(
        "--shift-backs",
        metavar=("X", "Y"),
        nargs=2,
        type=float,
        help="as --backs, moved X mm right and Y mm down: the test page gives both",
    )
    parser.add_argument(
        "--no-pictures", dest="pictures", action="store_false", help="cards with words alone"
    )
    parser.add_argument(
        "-o", "--output", metavar="FILE", type=Path, required=True, help="the PDF to write"
    )


def run(args: argparse.Namespace) -> None:
    if args.only_own and not args.pack:
        raise UserError("--only-own prints a pack's own cards; name the pack with --pack")
    language = chosen_language(args) or ENGLISH
    packs = load_packs(args.pack, language)
    check_output(args.output, args.pack)
    begin_slow_work("Drawing the pages...")
    pdf = make_pdf(
        packs,
        args.paper,
        args.game,
        args.small,
        size=args.size,
        backs=args.backs or args.shift_backs is not None,
        shift_backs=args.shift_backs or (0, 0),
        only_own=args.only_own,
        pictures=args.pictures,
        language=language,
    )
    write_pdf(args.output, pdf)
    if len(packs) == 1 and not args.only_own:
        _warn_of_short_decks(args.pack[0], packs[0])
    if args.output.is_file():
        print(f"Wrote {printable(args.output)}.", *_advice(args))


def check_output(output: Path, packs: Sequence[str] = ()) -> None:
    """Drawing is slow, so a slip in the name is told before it."""
    with _writing(output):
        _refuse_to_replace_a_pack(output, packs)
        if output.is_dir():
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        if not output.parent.is_dir():
            raise OSError(errno.ENOENT, os.strerror(errno.ENOENT))


def write_pdf(output: Path, pdf: bytes) -> None:
    with _writing(output):
        _write(output, pdf)


@contextmanager
def _writing(output: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UserError(
            f"cannot write {printable(output)}: {error.strerror}; "
            "give -o a file in a folder that exists and that you may write to"
        ) from error


def _advice(args: argparse.Namespace) -> Iterator[str]:
    if not args.only_own:
        yield "Page 1 says what to print and cut."
        if not all(map(built_in_name, args.pack)):
            yield "For your cards and nothing else, add --only-own."
    elif args.backs or args.shift_backs:
        yield "Print it on both sides, at actual size. Its first sheet tests the backs."
    else:
        yield "Print it at actual size, and cut through the small crosses."


def _refuse_to_replace_a_pack(output: Path, packs: Sequence[str]) -> None:
    files = [Path(pack) for pack in packs if not built_in_name(pack)]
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


def _warn_of_short_decks(source: str, pack: Pack) -> None:
    for warning in size_warnings(pack):
        warn(source, warning)
    counts = {deck: len(cards) for deck, cards in pack.decks.items()}
    if any(not is_mixed(deck, n) and n < DECKS[deck].most for deck, n in counts.items()):
        warn(source, "a printed deck is not topped up; add --pack standard to mix those cards in")
