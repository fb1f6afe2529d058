"""The ways out of a game."""

from __future__ import annotations

from inquest.store import documents

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from inquest.match.protocols import Host
    from inquest.protocols import Save


class Exits:
    """`players` are those at the table now."""

    def __init__(
        self, host: Host, save: Save, players: list[str], commit: Callable[[], object]
    ) -> None:
        self._host, self._save, self._players, self._commit = host, save, players, commit

    def rematch(self) -> None:
        from inquest.store.records import as_now_called

        save = self._save
        players, options = as_now_called(save["serial"], self._players), dict(save["options"])
        if len(set(players)) < len(players):  # One took the name of another who was forgotten.
            players = self._players
        options["lead"] = dict(zip(self._players, players)).get(options["lead"])
        self._host.begin(save["game"], players, options)

    def leave(self) -> None:
        """Goes to the home screen, from where the game can be resumed or its result seen again."""
        self._save["closed"] = self._save["closed"] or self._save["over"]
        self._commit()
        self._host.go_home()

    def close(self) -> None:
        """Leaves the game for good."""
        self._save["closed"] = True
        self.leave()

    def abandon(self) -> None:
        """Ends the game here. One that has no end of its own leaves a record of its rounds."""
        if self._save["worth_keeping"]:
            self.close()
        else:
            from inquest.store.records import count

            count([self._save["serial"], 0], [], [], [])  # so that its number is not used again
            documents.delete("game")
            self._host.go_home()

    def switch_off(self) -> None:
        self._host.switch_off()
