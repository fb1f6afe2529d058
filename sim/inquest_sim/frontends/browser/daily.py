"""Today's case: the Cold Case whose number is the visitor's day, their streak, and their result.

All of it is one document on the flash, so it is stored, and handed to another tab, with the game.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from inquest_sim.handheld import Handheld

    Json = dict[str, Any]

_GAME = "cold-case"
_DOCUMENT = "days"
# The last day whose run was `begun` on that day, the last `finished`, and that run's result.
_FRESH = {"begun": 0, "finished": 0, "streak": 0, "result": None}
_FAMILY_PACK = "packs/family.deck"


def follow(handheld: "Handheld", today: int) -> "Json":
    """Notes what has become of a day's run, and says how things stand."""
    module = handheld.runtime.module
    documents, save = module("inquest.store.documents"), module("inquest.store.saves").load()
    stored = documents.load(_DOCUMENT, _FRESH) or _FRESH
    days, run = dict(stored), _run_of(handheld.app.match)
    if run and run["counts"]:
        _note(days, run, today)
    if days != stored:
        documents.save(_DOCUMENT, days)
    going_on = bool(save and not (save["closed"] or save["over"]))
    finished = days["result"] if days["finished"] == today else None
    return {
        # The family pack shows no death, and a numbered run is from the standard one.
        "offered": _FAMILY_PACK not in handheld.app.settings["pack"].split("\t"),
        "played": module("inquest.games.cold_case.runs").has_played(today),
        "streak": days["streak"] if days["finished"] >= today - 1 else 0,
        "last_day": days["finished"],
        "todays": finished and _with_rank(handheld, finished),
        "shown": _with_rank(handheld, run) if run and run["finished"] else None,
        "open": _named(save) if going_on and save["game"] == _GAME else None,
        "going_on": going_on,
        "settling": going_on and bool(save.get("settling")),
    }


def _note(days: "Json", run: "Json", today: int) -> None:
    """A run counts for the day on which it was begun, even if midnight passes meanwhile."""
    number = run["number"]
    if number == today:
        days["begun"] = today
    if run["finished"] and number == days["begun"] > days["finished"]:
        days["streak"] = days["streak"] + 1 if days["finished"] == number - 1 else 1
        days["finished"], days["result"] = number, run


def _named(save: "Json") -> "Json":
    return {key: save["options"].get(key) for key in ("number", "decks", "voice")}


def _run_of(match: "Any") -> "Json | None":
    """The numbered run that is being played, if any is."""
    if not match or match.save["game"] != _GAME or "number" not in match.options:
        return None
    view, run = match.view, _named(match.save)
    run.update({key: view[key] for key in ("points", "counts", "finished")})
    return run


def _with_rank(handheld: "Handheld", run: "Json") -> "Json":
    module = handheld.runtime.module
    ranks = module("inquest.games.cold_case.ranks")
    place = ranks.rank(sum(run["points"]), ranks.scale(run["decks"], run["voice"]))
    return dict(run, rank=module("inquest.words").say(ranks.RANKS[place][0]) * run["counts"])
