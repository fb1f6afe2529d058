"""The parts of Deception, put together."""

from inquest.games.deception import rules, setup, table_view
from inquest.games.deception.play import Play
from inquest.games.deception.screens import night, phone, resting
from inquest.games.deception.state import State
from inquest.match.parts import GameParts

DECEPTION = GameParts(
    "deception",
    rules.Game,
    setup,
    State,
    Play,
    resting.screen,
    table_view.lay_out,
    night.role,
    resting.menu_choices,
    phone.screen,
)
