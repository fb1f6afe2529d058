"""The rules of Deception.

An event is recorded by what it did, so built-in and printed events are one move. Every key is
optional: `replace`, general tiles swapped for new ones; `lift`, tiles whose marker comes off (both
then need their `mark`); `badge`, a player who gets theirs back; `vouched`, a player the Witness
spoke for; `last`, this round ends the game; `then_replace`, the usual replacement still follows;
`needs`, "accomplice" or "witness".

For the story, the device adds card text that the rules ignore: to a deal, `hands`, each player's
`[[means], [clues]]`; to a mark, `card`, the tile's `[heading, six spots...]`; to an event, `card`,
its `[title, effect, story]`.
"""

from __future__ import annotations

from inquest.games.deception import GENERAL_TILES, ROUNDS, TILES
from inquest.match.rulebook import Rulebook, flag, number, require, space

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.rulebook import Json

FEWEST_FOR_ACCOMPLICE = 6


class Game(Rulebook):
    MOST = 12
    OPTIONS = (
        ("accomplice", (False, True)),
        ("witness", (False, True)),
        ("events", (False, True)),
        ("hand", range(3, 6), 4),
        ("speech_s", range(301), 30),
        ("crime", ("picked", "dealt")),
    )
    MOVES = ("deal", "crime", "mark", "replace", "event", "end_round", "accuse", "name_witness")
    ROLES = ("scientist", "murderer", "accomplice", "witness")

    def __init__(self, players: list[str], options: Json) -> None:
        super().__init__(players, options)
        accomplice, witness = self.options["accomplice"], self.options["witness"]
        fewest = FEWEST_FOR_ACCOMPLICE - self.options["device_leads"]
        enough = len(players) >= fewest
        require(enough or not accomplice, f"option accomplice needs {fewest} players or more")
        require(accomplice or not witness, "option witness needs the accomplice")
        require(not 0 < self.options["speech_s"] < 10, "option speech_s must be 0, or 10 to 300")
        self.murderer = ""
        self.accomplice: str | None = None
        self.witness: str | None = None
        self.solution: tuple[int, int] | None = None  # means, clue
        self.round = 1
        self.last_round = ROUNDS
        self.replacement_due = False
        self.markers: dict[int, int | None] = {}  # tile: spot
        self.badges: list[str] = []
        self.answers: list[bool] = []
        self.hunting = False  # the case is solved, and the guilty may yet name the Witness

    @property
    def guilty(self) -> list[str]:
        return self.seated((self.murderer, self.accomplice))

    def apply(self, move: Json) -> None:
        do = move.get("do") if isinstance(move, dict) else None
        if do in self.MOVES and not self.finished:
            require(self.murderer or do == "deal", "the game begins with a deal")
            require(self.solution or do in ("deal", "crime"), "the crime comes first")
            require(do == "name_witness" or not self.hunting, "only naming the Witness is left")
        super().apply(move)

    def _deal(self, move: Json) -> None:
        require(not self.murderer, "the roles have been dealt already")
        roles = [self.dealt_lead(move), self.player(move.get("murderer"), "murderer")]
        for role in ("accomplice", "witness"):
            if self.options[role]:
                roles.append(self.player(move.get(role), role))
            else:
                require(move.get(role) is None, f"the options have no {role}")
        require(len(set(roles)) == len(roles), "no player has two roles")
        self.first_lead(roles[0])
        self.lead, self.murderer = roles[:2]
        self.accomplice, self.witness = move.get("accomplice"), move.get("witness")
        self.badges = self.all_but(self.lead)

    def _crime(self, move: Json) -> None:
        require(not self.answers, "the solution stands from the first accusation")
        dealt = self.solution and self.options["crime"] == "dealt"
        require(not dealt, "a solution that was dealt cannot be corrected")
        self.solution = self._pair(move)

    def _mark(self, move: Json) -> None:
        tile = number(move.get("tile"), 1, len(TILES), "tile")
        require(tile not in self.markers, f"tile {tile} has its marker, which does not move")
        self.markers[tile] = space(move, "spot")

    def _replace(self, move: Json) -> None:
        self._require_draw()
        del self.markers[self._marked(move.get("tile"), GENERAL_TILES)]
        self.replacement_due = False

    def _event(self, move: Json) -> None:
        require(self.options["events"], "an event needs the events option")
        self._require_draw()
        needs = move.get("needs")
        require(needs in (None, "accomplice", "witness"), "needs must be accomplice or witness")
        require(not needs or self.options[needs], f"this event needs the {needs}")
        by_night = needs or move.get("vouched")
        require(self.lead or not by_night, "the device leads no event that needs closed eyes")
        cleared = []
        for key, among in (("replace", GENERAL_TILES), ("lift", TILES)):
            tiles = move.get(key, [])
            require(isinstance(tiles, list), f"{key} must be a list of tiles")
            cleared += [self._marked(tile, among) for tile in tiles]
        require(len(set(cleared)) == len(cleared), "an event changes each tile once")
        badge = move.get("badge")
        if badge is not None:
            require(self._suspect(badge, "badge") not in self.badges, f"{badge} holds a badge")
        if move.get("vouched") is not None:
            require(self.witness, "vouching needs the witness")
            self._suspect(move["vouched"], "vouched")
        last = flag(move.get("last", False), "last")
        self.replacement_due = flag(move.get("then_replace", False), "then_replace")
        for tile in cleared:
            del self.markers[tile]
        self.badges = self.seated(self.badges + [badge])
        if last:
            self.last_round = self.round

    def _end_round(self, move: Json) -> None:
        require(not self.replacement_due, f"round {self.round} needs its replacement")
        require(len(self.markers) == len(TILES), "a round ends with all six markers placed")
        if self.round == self.last_round:
            self._finish(guilty_win=True)
        else:
            self.round += 1
            self.replacement_due = True

    def _accuse(self, move: Json) -> None:
        by = self._suspect(move.get("by"), "by")
        require(by in self.badges, f"{by} has spent their badge")
        if "answer" in move and "accused" not in move:
            require(self.lead, "the quick way needs a person as the Scientist")
            answer = flag(move["answer"], "answer")
        else:
            accused = self._suspect(move.get("accused"), "accused")
            require(accused != by, f"{by} cannot accuse themself")
            answer = (accused, self._pair(move)) == (self.murderer, self.solution)
        self.badges.remove(by)
        self.answers.append(answer)
        if answer and self.witness:
            self.hunting = True
        elif answer or not self.badges:
            self._finish(guilty_win=not answer)

    def _name_witness(self, move: Json) -> None:
        require(self.hunting, "the Witness is named only after a yes, in a game that has one")
        named = self._suspect(move.get("named"), "named")
        require(named not in self.guilty, "the Murderer and Accomplice cannot name themselves")
        self.hunting = False
        self._finish(guilty_win=named == self.witness)

    def _finish(self, guilty_win: bool) -> None:
        self.winners = self.guilty if guilty_win else self.all_but(*self.guilty)
        self.finished = True

    def _require_draw(self) -> None:
        require(self.round > 1, "no tile is drawn in round 1")
        require(self.replacement_due, f"round {self.round} has had its replacement")

    def _marked(self, value: object, among: tuple[int, ...]) -> int:
        tile = number(value, among[0], among[-1], "tile")
        require(tile in self.markers, f"tile {tile} still needs its marker")
        return tile

    def _pair(self, move: Json) -> tuple[int, int]:
        hand = self.options["hand"]
        means, clue = (number(move.get(key), 1, hand, key) for key in ("means", "clue"))
        return means, clue

    def _suspect(self, value: object, what: str) -> str:
        name = self.player(value, what)
        require(name != self.lead, f"{what} names {name}, the Scientist")
        return name
