"""Works out each figure that `inquest bench` reports, as docs/developers/performance.md says."""

import bisect
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from inquest.store import documents
from inquest_sim.physics.energy import REFRESHING
from inquest_tools.bench import flash, scripts, stage
from inquest_tools.boards import Profile
from inquest_tools.errors import CommandError
from inquest_tools.packs import compile_pack, load_pack

Figures = dict[str, Any]

LIMITS = {
    "page_over_floor": 2.0,
    "page_garbage_bytes": 16_384,
    "cursor_over_page": 0.1,
    "cursor_garbage_bytes": 1024,
    "tick_over_page": 0.1,
    "lead_over_page": 10,
    "heap_kb": 200,
    "heap_growth_over_50_games_bytes": 1024,
    "handover_refreshes": 2,
    "name_presses": 220,
    "press_reads_p90": 400,
    "press_reads_worst": 1500,
    "resume_reads": 5000,
    "unwatched_modelled_ms": 59,
    "slot_kb": 850,
}
# A board with no PSRAM cannot spare the caches that these take.
ONLY_WITH_PSRAM = ("press_reads_p90", "press_reads_worst")
GAMES_IN_A_ROW = 50
TYPED_NAMES = ("Margaret", "Tom", "Priya", "Kwame", "Sofia", "Wei", "Oliver")


def limits(profile: Profile) -> Figures:
    return {key: LIMITS[key] for key in LIMITS if profile["psram"] or key not in ONLY_WITH_PSRAM}


def drawing(table: scripts.Recording) -> Figures:
    timed, scene = _time_fullest(table, None), _time_fullest(table, "scene")
    return {
        "page_over_floor": round(timed["page_us"] / timed["floor_us"], 2),
        "first_page_over_floor": round(timed["first_page_over_floor"], 2),
        "page_garbage_bytes": timed["page_garbage_bytes"],
        "cursor_over_page": round(timed["cursor_us"] / timed["page_us"], 3),
        "cursor_garbage_bytes": timed["cursor_garbage_bytes"],
        "tick_over_page": round(timed["tick_over_page"], 3),
        "lead_over_page": round(timed["lead_over_page"], 1),
        "fullest_screen": timed["screen"],
        "fullest_screen_glyphs": timed["glyphs"],
        "scene_over_floor": round(scene["page_us"] / scene["floor_us"], 2),
    }


def heap(table: scripts.Recording) -> Figures:
    """Bisects the heap for the deal, which is quick, then adds to it until the whole game fits."""
    board_kb = stage.follow("replay", table, steps=1)["board_bytes"] // 1024
    dealt = [reply["screen"] for reply in table.replies].index("study") + 1
    sizes = range(board_kb + 96, board_kb + 352)
    least = bisect.bisect(sizes, False, key=lambda size: _fits(table, size, dealt))
    for size in sizes[least:]:
        if _fits(table, size, None):
            return {"heap_kb": size - board_kb, "virtual_board_kb": board_kb}
    raise CommandError(f"the game does not fit in a heap of {sizes[-1]} KB.")


def _fits(table: scripts.Recording, heap_kb: int, steps: int | None) -> bool:
    try:
        stage.follow("replay", table, heap_kb, steps)
    except stage.OutOfMemory:
        return False
    return True


def handover(table: scripts.Recording) -> Figures:
    """The dearest way from one cover, through a role, to the next cover."""
    replies = table.replies
    costs = [
        sum(after["refreshes"].values()) - sum(before["refreshes"].values())
        for before, role, after in zip(replies, replies[1:], replies[2:], strict=False)
        if (before["screen"], role["screen"], after["screen"]) == ("cover", "role", "cover")
    ]
    return {"handover_refreshes": max(costs)}


def typing(profile: Profile, names: Sequence[str] = TYPED_NAMES) -> Figures:
    """Renames one player after another, and counts the presses made on the typing pad."""
    table, presses = scripts.Recording(profile, {}), 0
    table.choose("Players")
    for name in names:
        table.press("ok")
        table.choose("Rename")
        before = len(table.steps)
        table.choose(*name.upper(), "Done")
        presses += len(table.steps) - before
    if table.choices[: len(names)] != list(names):
        raise CommandError(f"the typing benchmark typed {table.choices}.")
    return {"name_presses": presses}


def level(profile: Profile) -> Figures:
    live = stage.run("evening", profile, {}, [GAMES_IN_A_ROW], heap_kb=1024)["live_bytes"]
    usual, tenfold = (heap(_with_pack(profile, times))["heap_kb"] for times in (1, 10))
    return {
        "heap_growth_over_50_games_bytes": live[-1] - live[4],
        "heap_growth_with_tenfold_pack_kb": tenfold - usual,
    }


def typical(table: scripts.Recording) -> Figures:
    usage = table.handheld.usage()
    hours = usage.powered_ms() / 3_600_000
    return {
        "modelled_minutes": round(hours * 60),
        "presses": sum(not step.startswith("wait") for step in table.steps),
        "full_refreshes": table.refreshes["full"],
        "partial_refreshes": table.refreshes["partial"],
        "flash_erases": flash.costs(table)["erases"],
        "modelled_panel_seconds": round(usage.panel[REFRESHING] / 1000),
        "modelled_asleep_percent": round(usage.asleep_percent(), 1),
        "modelled_mah_per_hour": round(table.handheld.milliamp_hours() / hours, 1),
    }


def _time_fullest(table: scripts.Recording, screen: str | None) -> Any:
    glyphs = [
        len("".join(reply["text"]).replace(" · ", "·")) * (screen in (None, reply["screen"]))
        for reply in table.replies
    ]
    return stage.follow("drawing", table, heap_kb=2048, steps=glyphs.index(max(glyphs)) + 1)


def _with_pack(profile: Profile, times: int) -> scripts.Recording:
    """The largest deal, from a pack with every standard card so many times over."""
    standard = load_pack("standard")
    decks = {deck: cards * times for deck, cards in standard.decks.items()}
    path = "data/packs/bench.deck"
    settings = documents.encode("settings", {"pack": path})
    data = {path: compile_pack(replace(standard, decks=decks)), "data/settings": settings}
    return scripts.largest_deal(profile, scripts.LONGEST_NAMES, data)
