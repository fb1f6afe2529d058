"""`inquest image`: one file for a blank board, with MicroPython and Inquest in it."""

import argparse
from pathlib import Path

from inquest_tools.boards import DEFAULT_BOARD, load_board
from inquest_tools.boards.builds import RELEASE, build_name
from inquest_tools.boards.checks import FLASH_SIZES_MB
from inquest_tools.errors import UserError
from inquest_tools.fonts.typefaces import add_font_option
from inquest_tools.image import official
from inquest_tools.image.packs import pack_files
from inquest_tools.image.whole_flash import usual_extras, whole_flash
from inquest_tools.languages.codes import codes, known
from inquest_tools.text.terminal import printable


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--board", default=DEFAULT_BOARD, metavar="B", help="a profile's name, or a path to one")
    add(
        "--flash-mb",
        type=int,
        choices=FLASH_SIZES_MB,
        metavar="N",
        help="the size of the board's flash (default: the profile's flash_mb)",
    )
    add("--image", type=Path, metavar="FILE", help="MicroPython's .bin (default: download it)")
    add("--pack", action="append", default=[], metavar="P", help="a pack to select; repeatable")
    add(
        "--language",
        action="append",
        default=[],
        metavar="CODE",
        help=f"a language to install; repeatable, and the first is selected: {', '.join(codes())}",
    )
    add("-o", "--output", type=Path, required=True, metavar="FILE", help="the file to write")
    add_font_option(parser)


def run(args: argparse.Namespace) -> None:
    profile = load_board(args.board)
    name, flash_mb = printable(profile["name"]), args.flash_mb or profile["flash_mb"]
    if not flash_mb:
        raise UserError(
            f"the profile {name} does not say how large the flash is, and a board cannot start "
            "from a file for another size. Give --flash-mb, or add flash_mb to the profile. "
            "`esptool flash-id` tells the size."
        )
    if args.image and args.image.resolve() == args.output.resolve():
        raise UserError("-o names the file that --image reads. Give it another name.")
    languages = [known(code) for code in args.language]
    data = pack_files(args.pack, None, languages[0] if languages else None)
    if not args.image:
        print(f"Downloading MicroPython {RELEASE} for {build_name(profile)}.", flush=True)
    micropython = official.read(args.image, profile) if args.image else official.download(profile)
    image = whole_flash(profile, flash_mb, micropython, data, usual_extras(profile, languages))
    for extra in image.left_out:
        if extra.name in languages:
            raise UserError(f"{flash_mb} MB of flash has no room for {extra.title}. Name fewer.")
        print(f"Left out {extra.title}, to keep room for your games.")
    output = printable(args.output)
    try:
        args.output.write_bytes(image.content)
    except OSError as error:
        raise UserError(f"{output} cannot be written: {error.strerror}. Give -o another.") from None
    print(f"Wrote {output}, for a {name} with {flash_mb} MB of flash, and no other size.")
    print(f"This erases a board, saved games too, and installs it: esptool write-flash 0 {output}")
