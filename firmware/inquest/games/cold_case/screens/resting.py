"""Which screen a run of Cold Case rests on."""

from __future__ import annotations

from inquest.games.cold_case.screens import closing, inquiry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.cold_case.play import Play
    from inquest.ui.screen import Screen


def screen(play: Play) -> Screen:
    view = play.view
    return closing.screen(play, view) if view["judged"] else inquiry.screen(play, view)
