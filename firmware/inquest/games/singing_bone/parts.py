"""The parts of Singing Bone, put together."""

from inquest.games.singing_bone import rules, setup, table_view
from inquest.games.singing_bone.play import Play
from inquest.games.singing_bone.screens import night, phone, resting, seats
from inquest.games.singing_bone.state import State
from inquest.match.parts import GameParts

SINGING_BONE = GameParts(
    "singing-bone",
    rules.Game,
    setup,
    State,
    Play,
    resting.screen,
    table_view.lay_out,
    night.role,
    resting.menu_choices,
    phone.screen,
    seats.type_on,
)
