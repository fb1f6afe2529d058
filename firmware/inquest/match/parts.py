"""What a game is made of. Each game names its own parts once, in its parts.py."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from inquest.match.handover import Handover
    from inquest.match.match import Match
    from inquest.match.offers import GameSetup
    from inquest.match.play import Play
    from inquest.match.rulebook import Rulebook
    from inquest.ui.actions import Choice, Prompt
    from inquest.ui.screen import Screen

    ItsPlay = TypeVar("ItsPlay", bound=Play)


class GameParts:
    def __init__(
        self,
        name: str,  # as records have it
        rules: type[Rulebook],
        setup: GameSetup,
        state: type[Match],
        play: type[ItsPlay],
        resting: Callable[[ItsPlay], Screen],  # with no prompt open; it follows from the save alone
        lay_out: Callable[[Any, Any], None],  # adds to the table view's content
        role: Callable[[ItsPlay, str, str, Choice], Screen] | None = None,
        menu_choices: Callable[[ItsPlay], list[Choice]] | None = None,
        seat: Callable[[ItsPlay], Screen] | None = None,  # what a phone rests on
        typing: Callable[[ItsPlay, str], list[Prompt]] | None = None,  # the way to its typing pad
    ) -> None:
        self.name, self.title, self.rules, self.setup = name, state.TITLE, rules, setup
        self.state, self.lay_out = state, lay_out
        self.play: Callable[[Match, Handover], Play] = play
        self.resting: Callable[[Any], Screen] = resting
        self.typing: Callable[[Any, str], list[Prompt]] | None = typing
        self.seat: Callable[[Any], Screen] | None = seat
        self._role: Callable[[Any, str, str, Choice], Screen] | None = role
        self._menu_choices: Callable[[Any], list[Choice]] | None = menu_choices

    def role(self, play: Play, name: str, secret: str, then: Choice) -> Screen:
        assert self._role, "this game has no roles"
        return self._role(play, name, secret, then)

    def menu_choices(self, play: Play) -> list[Choice]:
        return self._menu_choices(play) if self._menu_choices else []
