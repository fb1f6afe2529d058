"""The ways out of a game."""

from __future__ import annotations

from inquest.store import in_game, saves, standings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.match.match import Match


class Exits:
    def __init__(self, match: Match) -> None:
        self._match = match

    def rematch(self) -> None:
        save, seated = self._match.save, self._match.game.players
        players, options = in_game.as_now_called(seated), dict(save["options"])
        options["lead"] = dict(zip(seated, players)).get(options["lead"])
        self._match.host.begin(save["game"], players, options)

    def leave(self) -> None:
        """Goes to the home screen, from where the game can be resumed or its result seen again."""
        save = self._match.save
        save["closed"] = save["closed"] or save["over"]
        self._match.commit()
        self._match.host.go_home()

    def close(self) -> None:
        """Leaves the game for good."""
        self._match.save["closed"] = True
        self.leave()

    def abandon(self) -> None:
        """Ends the game here. One that has no end of its own leaves a record of its rounds."""
        save = self._match.save
        if save["worth_keeping"]:
            self.close()
        else:
            standings.count([save["serial"], 0], [], [], [])  # so that its number is not used again
            saves.delete()
            self._match.host.go_home()

    def switch_off(self) -> None:
        self._match.host.switch_off()
