"""Tells a game record as a story, in plain text."""

from inquest_tools.games.record import Record
from inquest_tools.games.registry import describe
from inquest_tools.records.judging import new_game, play
from inquest_tools.text.terminal import printable


def tell(record: Record) -> str:
    """The whole story; an illegal move raises UserError, so that none is told by halves."""
    described, game = describe(record["game"]), new_game(record)
    title = described.title
    lines = [title, "=" * len(title), *described.story(game, play(game, record))]
    return "\n".join(map(printable, lines))
