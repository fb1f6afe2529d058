"""A game laid out for the page, in words and shapes that belong to no one game.

It begins as what every game has. A game's own table_view.py then adds to it, from the public view
alone.
"""

from __future__ import annotations

from inquest.match.screens.phones import vote_so_far
from inquest.store import phones, roster, standings
from inquest.ui import icons
from inquest.words import listed, say

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from inquest.match.view import TableView
    from inquest.table_view.protocols import Announcement, Icon, Kind, Night, Notice, Seat, Tile

FORMAT = 1


def between_games() -> dict[str, object]:
    ranking = [
        {"name": each.name, "wins": each.wins, "words": " · ".join(standings.in_words(each))}
        for each in standings.ranked()
    ]
    seated = phones.players()
    joined = [each.name for each in roster.load().everyone if each.id in seated] if seated else []
    return {
        "format": FORMAT,
        "title": "Inquest",
        "seats": [],
        "standings": ranking,
        "joined": joined,
    }


class Content:
    def __init__(self, view: TableView, clock: tuple[int, int, bool] | None) -> None:
        self._view, self._clock = view, clock
        hands = view["hands"] or {}
        self.seats = {name: _seat(name, hands.get(name)) for name in view["suspects"]}
        self.tiles: list[Tile] = [dict(clue, tone="") for clue in view["clues"]]  # type: ignore[misc]
        self.places = len(self.tiles)  # for tiles, those still to come included
        self.round = say("Round {number}", number=view["round"])
        self.deal = say(
            "Game {game}, round {round}, deal {deal}",
            game=view["serial"],
            round=view["round"],
            deal=view["deal"],
        )
        self.lead_role = say("Lead")
        self.lead_score = ""
        self.headline = say("Night") if view["phase"] == "night" else ""
        if view["step"] and view["step"][0] == "study":
            self.headline = say("Study the evidence")
        self._notices: list[Notice] = []
        self._announcement: Announcement | None = None

    def give(self, name: str, icon: Icon, words: str) -> None:
        """Puts a token by a player's name."""
        if name in self.seats:
            self.seats[name]["tokens"].append((icon, words))

    def score(self, name: str, words: str) -> None:
        if name in self.seats:
            self.seats[name]["score"] = words
        elif name == self._view["lead"]:
            self.lead_score = words

    def unmask(self, name: str, role: str, guilty: bool) -> None:
        self.seats[name]["role"], self.seats[name]["guilty"] = role, guilty

    def post(self, title: str, lines: list[str]) -> None:
        """Pins up a list, unless it is empty."""
        if lines:
            self._notices.append({"title": title, "lines": lines})

    def explain(self, meant: list[list[str]]) -> None:
        """Lists the card that the device meant by each of its clues."""
        lines = [f"{space} · {card}" for _, space, card in meant if card]
        self.post(say("What the device meant"), lines)

    def announce(
        self,
        title: str,
        *lines: str,
        kind: Kind = "news",
        emblem: int = 0,
        cards: Sequence[str] = (),
    ) -> None:
        """What all should look at now: an answer, or a step of the reveal."""
        self._announcement = {
            "title": title,
            "lines": list(lines),
            "kind": kind,
            "emblem": emblem,
            "cards": list(cards),
        }

    def finished(self) -> dict[str, object]:
        view, clock = self._view, self._clock
        lead = {"name": view["lead"], "role": self.lead_role, "score": self.lead_score}
        if ready := view["ready"]:
            for name in ready:
                self.give(name, "tick", say("Ready"))
            others = [name for name in view["players"] if name not in ready]
            self.post(say("Waiting for"), [listed(others)])
        self.post(say("From a phone"), _calls(view))
        self.post(say("Extra looks"), view["looks"])
        return {
            "format": FORMAT,
            "title": view["title"],
            "deal": self.deal,
            "round": self.round,
            "phase": view["phase"],
            "headline": self.headline,
            "lead": lead if view["lead"] else None,
            "kinds": view["kinds"],
            "seats": [self.seats[name] for name in view["suspects"]],
            "tiles": self.tiles,
            "places": self.places,
            "notices": self._notices,
            "announcement": self._announcement,
            "night": _night(view),
            "clock": clock and {"left_s": clock[0], "total_s": clock[1], "paused": clock[2]},
        }


def _calls(view: TableView) -> list[str]:
    """There is a line for as long as phones make the calls, or the tiles would resize."""
    if view["agreed"]:
        return [vote_so_far(view)]
    if view["call"]:
        return [view["call"]]
    anyone_calls = view["phones"] and not view["lead"] and view["phase"] == "play"
    return [say("You can move the game on from your phones.")] if anyone_calls else []


def _night(view: TableView) -> Night | None:
    """Whose turn it is, and who has had theirs. What the lead reads aloud is left to the lead."""
    if not view["step"] or view["step"][0] == "study":
        return None
    step, who = view["step"][:2]
    lap = [(name, name in view["told"]) for name in view["lap"] + [view["lead"]] if name]
    turn = who if step in ("pick", "role") else ""
    if turn:
        title, line = say("It is {name}'s turn", name=turn), say("Everyone else, look away.")
        if view["phones"]:
            title = say("It is {name}'s turn on the handheld", name=turn)
            line = say("Everyone else, look away, or at your own phone.")
    elif step in ("script", "enter", "show"):
        title, line, lap = say("Night falls"), say("Listen, and do as you are told."), []
    else:
        title, line = say("Night falls"), say("Look at your own phone, and at no other.")
    return {"title": title, "line": line, "emblem": icons.MOON, "turn": turn, "lap": lap}


def _seat(name: str, hand: str | None) -> Seat:
    return {
        "name": name,
        "cards": [row.split("\t") for row in hand.split("\n")] if hand else [],
        "role": "",
        "guilty": False,
        "speaking": False,
        "tokens": [],
        "score": "",
        "singled_out": [],
    }
