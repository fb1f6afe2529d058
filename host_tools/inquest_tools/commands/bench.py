"""`inquest bench`: speed, memory, wear and modelled battery life."""

import argparse
import json
from pathlib import Path

from inquest_tools.bench import figures, page, speed
from inquest_tools.boards import DEFAULT_BOARD, load_board
from inquest_tools.errors import CommandError, UserError
from inquest_tools.text.terminal import begin_slow_work


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "keys", nargs="*", metavar="KEY", help="measure only the figures whose keys begin so"
    )
    parser.add_argument("--board", default=DEFAULT_BOARD, metavar="B", help="the board to model")
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print the figures as one JSON object")
    output.add_argument("--slowest", action="store_true", help="also list the slowest presses")
    parser.add_argument(
        "--write",
        type=Path,
        metavar="FILE",
        help="also put them in docs/developers/performance.md's tables",
    )


def run(args: argparse.Namespace) -> None:
    profile, keys = load_board(args.board), _chosen(args.keys)
    bench, limits = figures.Bench(profile), figures.limits(profile)
    if args.write:
        if args.keys:
            raise UserError("--write needs every figure. Leave out the keys.")
        page.parts(args.write)  # A wrong file is better found now than after the measuring.
    begin_slow_work("Measuring. Every time is modelled: none is from a board.")
    report = {}
    for key in keys:
        report[key] = bench.figure(key)
        if not args.json:
            limit = f"   at most {limits[key]}" if key in limits else ""
            print(f"{key:38}{report[key]:>12}{limit}", flush=True)
    typical = {} if args.keys else bench.typical()
    if args.json:
        print(json.dumps(report | typical))
    elif typical:
        _print_typical(typical)
    if args.slowest:
        _print_slowest(bench.timed_games())
    if args.write:
        cells: page.Cells = {key: [value, limits.get(key)] for key, value in report.items()}
        cells |= {key: [game[key] for game in typical.values()] for key in typical["deception"]}
        page.write(args.write, cells)
    if over := [key for key in keys if key in limits and report[key] > limits[key]]:
        raise CommandError(
            f"over the limit: {', '.join(over)}. See docs/developers/performance.md."
        )


def _chosen(starts: list[str]) -> list[str]:
    for start in starts:
        if not any(key.startswith(start) for key in figures.KEYS):
            raise UserError(f"no key begins with {start!r}. They are {', '.join(figures.KEYS)}.")
    return [key for key in figures.KEYS if not starts or key.startswith(tuple(starts))]


def _print_typical(typical: dict[str, dict[str, float]]) -> None:
    print(f"\n{'a typical game of':36}", *(f"{name:>13}" for name in typical))
    for key in next(iter(typical.values())):
        print(f"{key:36}", *(f"{game[key]:>13}" for game in typical.values()))


def _print_slowest(games: list[speed.Timing]) -> None:
    slowest: dict[str, speed.Press] = {}
    for game in games:
        shown = game.table.shown
        for press in game.presses:
            way = f"{shown[press.step - 1].screen if press.step else 'home'} > "
            way += shown[press.step].screen
            slowest[way] = max(press, slowest.get(way, press))
    print(f"\n{'the slowest presses, in modelled ms':38}{'processor':>12}{'in all':>12}")
    for way in sorted(slowest, key=slowest.__getitem__, reverse=True)[:20]:
        print(f"{way:38}{slowest[way].cpu_ms:>12.0f}{slowest[way].modelled_ms:>12.0f}")
