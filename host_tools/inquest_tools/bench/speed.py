"""The modelled times of a recorded game on the chip, and the figures that follow from them."""

import functools
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, NotRequired, TypedDict

from inquest_tools.bench import stage
from inquest_tools.bench.scripts import Recording

RUNS = 3  # Another program can only slow a step, so the least of its times is the truest.


class Cost(TypedDict):
    """As `TimedBoard.cost` gives it."""

    unwatched: float
    work: float
    cpu: NotRequired[float]
    wait: NotRequired[float]
    drawing: NotRequired[float]


class Totals(TypedDict):
    powered_ms: int
    refreshing_ms: int
    asleep_percent: float
    milliamp_hours: float
    erases: int


class _Played(TypedDict):
    screen: str
    steps: list[Cost]
    cuts: list[str]
    totals: Totals


class _Resumed(TypedDict):
    cost: Cost
    ready_ms: float


class Press(NamedTuple):
    """In milliseconds, until the ink starts to move."""

    cpu_ms: float
    modelled_ms: float  # the processor, the flash and the bus
    drawing_ms: float  # the processor's time after any save
    step: int


@dataclass(frozen=True)
class Timing:
    table: Recording
    presses: list[Press]
    resumes: list[Press]
    ready_ms: list[float]  # after each of those, until the game is on the glass
    unwatched_ms: list[float]  # for each step
    totals: Totals


@functools.cache
def timing(table: Recording, runs: int = RUNS) -> Timing:
    with stage.scripted(table) as board:
        played = [board.run("timing", "script", _Played) for _ in range(runs)]
        stage.check_ending(table, played[0]["screen"])
        resumed = {
            int(cut.removeprefix("cut-")): [
                board.run("resuming", f"../{cut}", _Resumed) for _ in range(runs)
            ]
            for cut in played[0]["cuts"]
        }
    steps = list(zip(*(run["steps"] for run in played), strict=True))
    return Timing(
        table,
        presses=[
            _least(step, costs)
            for step, costs in enumerate(steps)
            if "cpu" in costs[0] and not table.steps[step].startswith("wait")
        ],
        resumes=[_least(step, [each["cost"] for each in boots]) for step, boots in resumed.items()],
        ready_ms=[min(each["ready_ms"] for each in boots) for boots in resumed.values()],
        unwatched_ms=[min(cost["unwatched"] for cost in costs) for costs in steps],
        totals=min((run["totals"] for run in played), key=lambda each: each["milliamp_hours"]),
    )


def lag(games: list[Timing]) -> dict[str, float]:
    presses = [press for game in games for press in game.presses]
    cpu, whole = [press.cpu_ms for press in presses], [press.modelled_ms for press in presses]
    return {
        "press_cpu_ms_p90": round(statistics.quantiles(cpu, n=10)[-1]),
        "press_cpu_ms_worst": round(max(cpu)),
        "press_modelled_ms_p90": round(statistics.quantiles(whole, n=10)[-1]),
        "press_modelled_ms_worst": round(max(whole)),
        "resume_modelled_ms": round(max(cut.modelled_ms for game in games for cut in game.resumes)),
        "resume_ready_modelled_ms": round(max(max(game.ready_ms) for game in games)),
        "unwatched_modelled_ms": round(max(max(game.unwatched_ms) for game in games)),
    }


def typical(game: Timing) -> dict[str, float]:
    table, totals = game.table, game.totals
    hours = totals["powered_ms"] / 3_600_000
    return {
        "modelled_minutes": round(hours * 60),
        "presses": sum(not step.startswith("wait") for step in table.steps),
        "full_refreshes": table.refreshes["full"],
        "partial_refreshes": table.refreshes["partial"],
        "flash_erases": totals["erases"],
        "modelled_panel_seconds": round(totals["refreshing_ms"] / 1000),
        "modelled_asleep_percent": round(totals["asleep_percent"], 1),
        "modelled_mah_per_hour": round(totals["milliamp_hours"] / hours, 1),
    }


def _least(step: int, costs: Sequence[Cost]) -> Press:
    cpu, drawing = min(cost["cpu"] for cost in costs), min(cost["drawing"] for cost in costs)
    return Press(cpu, cpu + costs[0]["wait"], drawing, step)
