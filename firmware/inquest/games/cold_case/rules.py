"""The rules of Cold Case.

A run is five cases. Each is a `deal` of six made-up `suspects` and their `murderer`, one to six
`clue` moves, and one `accuse`. With Deception's decks the deal and the accusation also name a
`means` and a `clue`, as positions in a hand. A deal with no `level` is from before cases grew
harder, and scores as it did then.
"""

from __future__ import annotations

from inquest.games.cold_case import CASES, CLUES, HAND, LAST_NUMBER, OLD_WORTH, SUSPECTS, WORTH
from inquest.match import SPACES
from inquest.match.rulebook import Rulebook, number, require

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.rulebook import Json


class Game(Rulebook):
    FEWEST = 1
    MOST = 12
    SHARED = ()
    OPTIONS = (("decks", ("singing-bone", "deception")), ("voice", ("plain", "subtle")))
    MOVES = ("deal", "clue", "accuse")

    @classmethod
    def complete(cls, given: Json) -> Json:
        """A run that has no `number` leaves that option out."""
        options = super().complete({key: given[key] for key in given if key != "number"})
        if given.get("number") is not None:
            options["number"] = number(given["number"], 1, LAST_NUMBER, "option number")
        return options

    def __init__(self, players: list[str], options: Json) -> None:
        super().__init__(players, options)
        require(self.options["lead"] is None, "the device leads, so there is no option lead")
        self.points: list[int] = []  # for each case that is closed
        self.suspects: list[str] = []
        self.murderer = ""
        self.solution: tuple[int, int] | None = None  # means, clue
        self.worths = WORTH
        self.clues = 0
        self.accused = ""
        self.named: tuple[int, int] | None = None  # the accusation's means and clue

    @property
    def worth(self) -> int:
        """What the case would score if it were solved now."""
        return self.worths[max(self.clues, 1) - 1]

    def _deal(self, move: Json) -> None:
        require(self.accused or not self.murderer, "this case is still open")
        suspects = move.get("suspects")
        names = suspects if isinstance(suspects, list) else []
        sound = all(name and isinstance(name, str) for name in names)
        require(
            sound and len(set(names)) == len(names) == SUSPECTS,
            f"suspects must be {SUSPECTS} different names",
        )
        murderer, solution = _suspect(move, "murderer", names), self._pair(move)
        self.suspects, self.murderer, self.solution = names, murderer, solution
        self.worths = WORTH if "level" in move else OLD_WORTH[self.options["decks"]]
        self.clues, self.accused, self.named = 0, "", None

    def _clue(self, move: Json) -> None:
        self._require_case()
        require(self.clues < CLUES, f"a case has only {CLUES} clues")
        number(move.get("space"), 1, SPACES, "space")
        self.clues += 1

    def _accuse(self, move: Json) -> None:
        self._require_case()
        require(self.clues, "an accusation needs a clue first")
        self.accused, self.named = _suspect(move, "accused", self.suspects), self._pair(move)
        quarters = 4 if self.accused == self.murderer else 0
        if quarters and self.solution and self.named:
            quarters = 2 + sum(named == true for named, true in zip(self.named, self.solution))
        self.points.append(self.worth * quarters // 4)
        if len(self.points) == CASES:
            self.finished = True
            self.winners = self.players[:] if 2 * self.points.count(0) < CASES else []

    def _require_case(self) -> None:
        require(self.murderer and not self.accused, "a case begins with a deal")

    def _pair(self, move: Json) -> tuple[int, int] | None:
        if self.options["decks"] != "deception":
            return None
        means, clue = (
            number(move.get(key), 1, HAND["deception"], key) for key in ("means", "clue")
        )
        return means, clue


def _suspect(move: Json, key: str, suspects: list[str]) -> str:
    require(move.get(key) in suspects, f"{key} must be one of the suspects")
    return str(move[key])
