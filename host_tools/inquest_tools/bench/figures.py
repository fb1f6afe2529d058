"""Each figure that `inquest bench` reports, and its limit. See docs/developers/performance.md."""

import functools
from collections.abc import Callable, Sequence

from inquest.store import player
from inquest_tools.bench import memory, phones, scripts, speed
from inquest_tools.boards import DEFAULT_BOARD, Profile
from inquest_tools.errors import CommandError

TYPICAL = {"singing_bone": scripts.singing_bone, "deception": scripts.deception}

# The times are the default board's. Another has another chip or panel.
TIME_LIMITS = {
    "press_cpu_ms_p90": 95,
    "press_cpu_ms_worst": 550,
    "press_modelled_ms_p90": 200,
    "press_modelled_ms_worst": 750,
    "resume_modelled_ms": 900,
    "resume_ready_modelled_ms": 4000,
    "unwatched_modelled_ms": 59,
    "led_press_cpu_ms_worst": 550,
    "role_spread_cpu_ms": 70,
    "poll_cpu_ms": 5,
    "seat_move_cpu_ms": 250,
}
LIMITS = TIME_LIMITS | {
    "handover_refreshes": 2,
    "heap_kb": 2048,
    "heap_growth_over_50_games_bytes": 1024,
    "slot_kb": 850,
}
KEYS = (*LIMITS, "name_presses")


def limits(profile: Profile) -> dict[str, int]:
    is_default = profile["name"] == DEFAULT_BOARD
    return {key: limit for key, limit in LIMITS.items() if is_default or key not in TIME_LIMITS}


class Bench:
    """Measures one figure at a time, and plays each game only once for them all."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self._recorded = functools.cache(lambda script: script(profile))

    def figure(self, key: str) -> float:
        own: dict[str, Callable[[], float]] = {
            "led_press_cpu_ms_worst": lambda: round(max(self.timing(scripts.led).presses).cpu_ms),
            "role_spread_cpu_ms": lambda: role_spread(self.timing(scripts.heaviest)),
            "poll_cpu_ms": lambda: phones.poll_cpu_ms(self._served()),
            "seat_move_cpu_ms": lambda: phones.move_cpu_ms(self._served()),
            "handover_refreshes": lambda: handover(self._recorded(scripts.heaviest)),
            "name_presses": lambda: typing(self._profile),
            "heap_kb": lambda: memory.heap_kb(self._recorded(scripts.heaviest)),
            "heap_growth_over_50_games_bytes": lambda: memory.heap_growth(self._profile),
            "slot_kb": lambda: memory.slot_kb(self._profile),
        }
        return own[key]() if key in own else speed.lag(self.timed_games())[key]

    def typical(self) -> dict[str, dict[str, float]]:
        return {name: speed.typical(self.timing(script)) for name, script in TYPICAL.items()}

    def timed_games(self) -> list[speed.Timing]:
        return [self.timing(script) for script in (*TYPICAL.values(), scripts.heaviest)]

    def timing(self, script: Callable[[Profile], scripts.Recording]) -> speed.Timing:
        return speed.timing(self._recorded(script))

    def _served(self) -> list[phones.Served]:
        return [phones.served(self._recorded(script)) for script in phones.GAMES]


def role_spread(game: speed.Timing) -> int:
    """Between the quickest and the slowest role to be drawn, each for the first time."""
    shown = game.table.shown
    first = {
        shown[press.step].private_to: press.drawing_ms
        for press in reversed(game.presses)
        if (shown[press.step - 1].screen, shown[press.step].screen) == ("cover", "role")
    }
    return round(max(first.values()) - min(first.values()))


def handover(table: scripts.Recording) -> int:
    """The refreshes on the dearest way from one cover, through a role, to the next cover."""
    shown = table.shown
    return max(
        after.refreshes - before.refreshes
        for before, role, after in zip(shown, shown[1:], shown[2:], strict=False)
        if (before.screen, role.screen, after.screen) == ("cover", "role", "cover")
    )


def typing(profile: Profile, names: Sequence[str] = scripts.TEN_NAMES) -> int:
    """The presses on the typing pad for one name after another, by row and then key."""
    table = scripts.Recording(profile, {})
    table.choose("Players")
    for _ in names[player.USUAL_TABLE :]:
        table.choose("Add a player")
        if table.screen != "players":
            table.choose("Done")
    table.choose("Type the names")
    before = len(table.steps)
    for name in names:
        for key in name.upper():
            table.choose(next(row for row in table.choices if key in row.split()), key)
        table.choose("Done")
    presses = len(table.steps) - before
    if table.choices[: len(names)] != list(names):
        raise CommandError(f"the typing benchmark typed {table.choices}.")
    return presses
