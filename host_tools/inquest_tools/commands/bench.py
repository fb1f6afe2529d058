"""`inquest bench`: speed, memory, wear and modelled battery life."""

import argparse
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from inquest_tools.bench import figures, flash, page, scripts
from inquest_tools.boards import DEFAULT_BOARD, load_board
from inquest_tools.errors import CommandError
from inquest_tools.text.terminal import begin_slow_work


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON object")
    parser.add_argument("--board", default=DEFAULT_BOARD, metavar="B", help="the board to model")
    parser.add_argument(
        "--write",
        type=Path,
        metavar="FILE",
        help="also put them in docs/developers/performance.md's tables",
    )


def run(args: argparse.Namespace) -> None:
    profile = load_board(args.board)
    limits = figures.limits(profile)
    if args.write:
        page.parts(args.write)  # A wrong file is better found now than after the measuring.
    begin_slow_work("Measuring. The figures come all together, at the end.")
    heaviest = scripts.heaviest(profile, scripts.LONGEST_NAMES)
    report = figures.drawing(scripts.heaviest(profile, scripts.SHORT_NAMES))
    games = {"singing_bone": scripts.singing_bone, "deception": scripts.deception}
    with ThreadPoolExecutor() as pool:  # Nothing from here on is timed.
        slow = [pool.submit(figures.heap, heaviest), pool.submit(figures.level, profile)]
        tables = {name: script(profile) for name, script in games.items()}
        typical = {name: figures.typical(table) for name, table in tables.items()}
        report |= flash.lag(tables.values()) | flash.room(profile) | figures.typing(profile)
        report |= figures.handover(heaviest) | slow[0].result() | slow[1].result()
    if args.json:
        print(json.dumps(report | typical))
    else:
        _print_table(report, limits, typical)
    if args.write:
        cells = {key: [value, limits.get(key)] for key, value in report.items()}
        cells |= {key: [game[key] for game in typical.values()] for key in typical["deception"]}
        page.write(args.write, cells)
    if over := [key for key, limit in limits.items() if report[key] > limit]:
        raise CommandError(
            f"over the limit: {', '.join(over)}. See docs/developers/performance.md."
        )


def _print_table(
    report: figures.Figures, limits: figures.Figures, typical: dict[str, figures.Figures]
) -> None:
    for key, value in report.items():
        limit = f"   at most {limits[key]}" if key in limits else ""
        print(f"{key:38}{value:>12}{limit}")
    print(f"\n{'a typical game of':36}", *(f"{name:>13}" for name in typical))
    for key in next(iter(typical.values())):
        print(f"{key:36}", *(f"{game[key]:>13}" for game in typical.values()))
