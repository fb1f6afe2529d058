"""The parts of Cold Case, put together."""

from inquest.games.cold_case import rules, setup, table_view
from inquest.games.cold_case.play import Play
from inquest.games.cold_case.screens import resting
from inquest.games.cold_case.state import State
from inquest.match.parts import GameParts

COLD_CASE = GameParts(
    "cold-case", rules.Game, setup, State, Play, resting.screen, table_view.lay_out
)
