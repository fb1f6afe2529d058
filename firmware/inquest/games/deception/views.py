"""What the table, or one player, may know. Each view lists what it lets in."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.deception.rules import Game
    from inquest.table.rulebook import Json


def public(game: Game, accusations: list[Json], events: list[Json], table: Json) -> Json:
    view = {
        "round": game.round,
        "last": game.round == game.last_round,
        "draw_due": game.replacement_due,
        "tiles": table["tiles"],
        "markers": game.markers,
        "badges": game.badges,
        "accusations": list(zip(accusations, game.answers)),
        "vouched": [event["vouched"] for event in events if "vouched" in event],
        "speaker": table["speaker"],
        "answering": table["answering"],
        "hunting": game.hunting,
        "closing": table["closing"],
    }
    if game.hunting or game.finished:
        view["murderer"], view["accomplice"] = game.murderer, game.accomplice
    if game.finished:
        view["witness"], view["solution"] = game.witness, game.solution
        view["winners"] = game.winners
    return view


def private(game: Game, table: Json, name: str, told: bool) -> Json:
    """Until they are `told`, players in a narrated night know their role and no more."""
    picked = table["picks"].get(name)
    view: Json = {"role": "Investigator", "glance": table["glances"].get(name)}
    if name == game.lead:
        view = {
            "role": "Forensic Scientist",
            "murderer": game.murderer,
            "accomplice": game.accomplice,
            "witness": game.witness,
            "solution": game.solution,
        }
    elif name == game.murderer:
        view["role"], view["solution"] = "Murderer", game.solution or picked
        if told:
            view["accomplice"] = game.accomplice
    elif name == game.accomplice:
        view["role"] = "Accomplice"
        if told:
            view["murderer"] = view["glance"] = game.murderer
            view["solution"] = game.solution
    elif name == game.witness:
        view["role"] = "Witness"
        if told:
            view["guilty"] = game.guilty
    if "solution" not in view:
        view["picked"] = picked
    return view
