"""`inquest boards`: lists the built-in profiles, or checks a user's own."""

import argparse
import json

from inquest_tools.boards import DEFAULT_BOARD, Profile, board_names, load_board


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("board", nargs="?", help="check and show only this name or profile file")
    parser.add_argument("--json", action="store_true", help="print whole profiles as JSON")


def run(args: argparse.Namespace) -> None:
    profiles = [load_board(name) for name in ([args.board] if args.board else board_names())]
    if args.json:
        print(json.dumps(profiles, indent=2))
        return
    rows = [_row(profile) for profile in profiles]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print("  ".join(map(str.ljust, row, widths)).rstrip())


def _row(profile: Profile) -> list[str]:
    panel = profile["panel"]
    return [
        profile["name"],
        profile["title"],
        profile["chip"],
        f"{panel['width']}x{panel['height']}",
        "(default)" if profile["name"] == DEFAULT_BOARD else "",
    ]
