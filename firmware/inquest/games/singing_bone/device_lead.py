"""The device's turn as the Bone."""

from __future__ import annotations

from inquest.games.singing_bone import ROW
from inquest.lead.bone import sing
from inquest.lead.links import links_in
from inquest.lead.meaning import clue_of, noted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.games.singing_bone.state import State
    from inquest.match.rulebook import Json


def next_clue(match: State) -> Json:
    """The clue move. Its card leaves the device's hand."""
    game, hands, songs = match.game, match.save["moves"][0]["hands"], match.round["songs"]
    clue = sing(
        links_in(match.packs),
        [hands[name] for name in game.players],
        game.players.index(game.murderer),
        match.options["voice"],
        [clue_of(move, "space") for move in match.made("clue")],
        songs[:ROW],
    )
    songs.remove(clue[0])
    return noted({"do": "clue"}, "space", clue)
