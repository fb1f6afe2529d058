"""The rules of Singing Bone.

For the story, the device adds card text that the rules ignore: to a deal, `hands`, each suspect's
`[[possessions], [environments]]`; to a clue, `card`, its `[heading, six spaces...]`.
"""

from __future__ import annotations

from inquest.games.singing_bone import CLUES, FEWEST, MOST
from inquest.match.rulebook import Rulebook, require, space

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from inquest.match.rulebook import Json

    class Verdict(TypedDict):
        caught: bool
        winners: list[str]
        points: dict[str, int] | None  # with scoring


class Game(Rulebook):
    FEWEST, MOST = FEWEST, MOST
    OPTIONS = (
        ("scoring", (False, True)),
        ("rounds", range(1, 21), 3),
        ("glass_s", range(10, 601), 60),
        ("half", ("escapes", "convicts")),
    )
    MOVES = ("deal", "clue", "seal", "verdict", "seat")
    ROLES = ("bone", "murderer")

    def __init__(self, players: list[str], options: Json) -> None:
        super().__init__(players, options)
        self.judged = 0  # rounds
        self.scores = {name: 0 for name in players}  # of everyone who has played
        self.dealt_to = players  # the seats as they were at the last deal
        self.murderer = ""
        self.clues = 0
        self.seals: list[tuple[str, str, int]] = []  # by, accused, clues played at the time
        self.accusations: dict[str, str | None] = {}
        self.outcome: Verdict | None = None

    @property
    def suspects(self) -> list[str]:
        return self.all_but(self.lead)

    @property
    def unsealed(self) -> list[str]:
        return self.all_but(self.lead, *[seal[0] for seal in self.seals])

    @property
    def next_bone(self) -> str:
        """The first still seated after the last Bone, or else the first newcomer."""
        if not self.lead:
            return ""
        seat = self.dealt_to.index(self.lead)
        in_line = self.dealt_to[seat + 1 :] + self.dealt_to[:seat] + self.suspects
        return next(name for name in in_line if name in self.players)

    def _deal(self, move: Json) -> None:
        require(self.outcome or not self.murderer, "this round has had no verdict yet")
        bone = self.dealt_lead(move)
        murderer = self.player(move.get("murderer"), "murderer")
        if self.judged:
            require(bone == self.next_bone, f"the Bone passes clockwise, to {self.next_bone}")
        else:
            self.first_lead(bone)
        require(murderer != bone, "the Bone cannot be the murderer")
        self.lead, self.murderer, self.dealt_to = bone, murderer, self.players
        for name in self.players:
            self.scores.setdefault(name, 0)
        self.clues, self.seals, self.accusations, self.outcome = 0, [], {}, None

    def _seat(self, move: Json) -> None:
        require(self.outcome, "seats change only between a verdict and the next deal")
        players = move.get("players", ())
        require(isinstance(players, list), "players must be a list of names, clockwise")
        self.require_seats(len(players))
        known = [name for name in self.scores if name not in players]
        for name in players:
            require(isinstance(name, str) and name.strip(), "each of the players needs a name")
            alike = [other for other in known if other.lower() == name.lower()]
            require(not alike, f"two players would be called {name}")
            known.append(name)
        self.players = players[:]

    def _clue(self, move: Json) -> None:
        self._require_round()
        require(self.clues < CLUES, "all four clues have been played")
        space(move, "space")
        self.clues += 1

    def _seal(self, move: Json) -> None:
        self._require_round()
        require(self.options["scoring"], "sealing needs the scoring option")
        require(self.clues, "nobody may seal before the first clue")
        by = self.player(move.get("by"), "by")
        self._require_unsealed(by)
        self.seals.append((by, self._accused(by, move.get("accused")), self.clues))

    def _verdict(self, move: Json) -> None:
        self._require_round()
        require(self.clues == CLUES, f"the verdict follows four clues, not {self.clues}")
        pointing = move.get("accusations", ())
        require(isinstance(pointing, dict), "accusations must map each suspect to a name or null")
        accusations: dict[str, str | None] = {by: accused for by, accused, _ in self.seals}
        for by in pointing:
            self._require_unsealed(self.player(by, "accusations"))
            accusations[by] = None if pointing[by] is None else self._accused(by, pointing[by])
        for suspect in self.suspects:
            require(suspect in accusations, f"accusations leaves out {suspect}")
        self.accusations = accusations
        self._judge([by for by in self.suspects if accusations[by] == self.murderer])

    def _judge(self, right: list[str]) -> None:
        margin = 2 * len(right) - len(self.suspects)
        caught = margin > 0 or (margin == 0 and self.options["half"] == "convicts")
        winners = self.seated([self.lead] + right) if caught else [self.murderer]
        points = self._points(right) if self.options["scoring"] else None
        self.outcome = {"caught": caught, "winners": winners, "points": points}
        self.judged += 1
        if points:
            for name in self.players:
                self.scores[name] += points[name]
            if self.judged == self.options["rounds"]:
                best = max([self.scores[name] for name in self.players])
                self.winners = [name for name in self.players if self.scores[name] == best]
                self.finished = True

    def _points(self, right: list[str]) -> dict[str, int]:
        points = {name: len(right) if name in right else 0 for name in self.players}
        for by, _, clues in self.seals:
            if by in right:
                points[by] += CLUES - clues
        if self.lead:
            points[self.lead] = max(points.values())
        innocents = len(self.suspects) - 1
        points[self.murderer] = innocents - len(right)
        return points

    def _require_round(self) -> None:
        require(self.murderer and not self.outcome, "a round begins with a deal")

    def _require_unsealed(self, by: str) -> None:
        require(by != self.lead, f"{by} is the Bone, and accuses nobody")
        require(by in self.unsealed, f"{by} has already sealed an accusation")

    def _accused(self, by: str, name: object) -> str:
        accused = self.player(name, "accused")
        require(accused != by, f"{by} cannot accuse themself")
        require(accused != self.lead, f"{accused} is the Bone, and cannot be accused")
        return accused
