"""What a game's folder tells the host: its decks, its result and its story."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Generic, TypeVar

from inquest.games.registry import GAMES_BY_NAME
from inquest.match.rulebook import SPACES as SPACE_COUNT
from inquest.match.rulebook import Rulebook
from inquest.words import with_english
from inquest_tools.games.record import Moves, Result

Game = TypeVar("Game", bound=Rulebook)

SPACES = tuple(f"space{number}" for number in range(1, SPACE_COUNT + 1))


@dataclass(frozen=True)
class Deck:
    name: str
    fewest: int  # cards, for the smallest game
    most: int  # for the largest
    columns: tuple[str, ...] = ()  # of a pack, after `text`
    effects: tuple[str, ...] = ()  # what its column `effect` may hold
    reach: Callable[[int], str] | None = None  # what a count below `most` is enough for


@dataclass(frozen=True)
class Description(Generic[Game]):
    """`result` and `story` take the firmware's `Game`, and must use up the moves."""

    name: str  # in records, and in the firmware's registry
    rules: type[Game]
    result: Callable[[Game, Moves], Result]  # the keys beside `finished` and `winners`
    story: Callable[[Game, Moves], Iterator[str]]
    decks: tuple[Deck, ...] = ()  # those it brings, and not those it borrows

    @property
    def title(self) -> str:
        return with_english(GAMES_BY_NAME[self.name].title)
