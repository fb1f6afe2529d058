"""Plays a record's moves by the rules that the device itself runs."""

from typing import cast

from inquest.match.rulebook import Rulebook, RuleError
from inquest_tools.errors import UserError
from inquest_tools.games.record import Moves, Record, Result
from inquest_tools.games.registry import describe
from inquest_tools.players.names import name_problems
from inquest_tools.text.terminal import printable, shortened

_LONGEST_REASON = 240  # a reason may cite a value, and a value may be a megabyte


def new_game(record: Record) -> Rulebook:
    """The firmware's `Game` for this record's table, before any move."""
    rules: type[Rulebook] = describe(record["game"]).rules
    try:
        return rules(record["players"], record.get("options", {}))
    except RuleError as error:
        raise UserError(brief(error)) from None


def play(game: Rulebook, record: Record) -> Moves:
    """Makes the record's moves in `game`, and yields each one once it is made."""
    for number, move in enumerate(record.get("moves", []), 1):
        table = game.players
        try:
            game.apply(cast(dict[str, object], move))
            if game.players != table:
                check_names(game.players)
        except (RuleError, UserError) as error:
            raise UserError(f"move {number} is illegal: {brief(error)}") from None
        yield move


def judge(record: Record) -> Result:
    """The result that `inquest replay --json` prints."""
    game = new_game(record)
    own = describe(record["game"]).result(game, play(game, record))
    return Result(finished=game.finished, winners=game.winners) | own


def check_names(players: list[str]) -> None:
    seats = {f"player {seat}": name for seat, name in enumerate(players, 1)}
    for seat, problem in name_problems(seats):
        raise UserError(f"{seat}: {problem}")


def brief(reason: object) -> str:
    return printable(shortened(str(reason), _LONGEST_REASON))
