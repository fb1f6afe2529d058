"""The parts of Deception, put together."""

from inquest.games.deception import rules, setup, table_view
from inquest.games.deception.play import Play
from inquest.games.deception.screens import phone, resting, role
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
    role.role,
    resting.menu_choices,
    phone.screen,
)
