"""The story of a game of Deception."""

from collections.abc import Iterator

from inquest.games.deception.rules import Game
from inquest.words import listed, say, say_count
from inquest_tools.games.phrases import Hand, card_text, evidence, hands, indented, meaning, token
from inquest_tools.games.record import Move, Moves


def tell(game: Game, moves: Moves) -> Iterator[str]:
    """`moves` yields each move just after it is made in `game`."""
    yield say("{names} sit down to a case.", names=listed(game.players))
    teller, told_round = _Teller(game), 0
    for move in moves:
        if move["do"] == "deal":
            yield ""
            yield say("The night")
        yield from indented(getattr(teller, move["do"])(move))
        if game.solution and game.round > told_round:
            told_round = game.round
            yield ""
            yield say("Round {number}", number=game.round)
    yield ""
    yield from teller.ending()


class _Teller:
    """Has a method for each move, and remembers the card text that later moves leave out."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._hands: dict[str, Hand] = {}
        self._headings: dict[int, str | None] = {}
        self._crime_told = False

    def deal(self, move: Move) -> Iterator[str]:
        game = self._game
        self._hands = hands(move, game.all_but(game.lead))
        if game.lead:
            yield say("{name} is the Forensic Scientist.", name=game.lead)
        else:
            yield say("The device is the Forensic Scientist.")
        if game.accomplice:
            yield say(
                "In secret, {name} is the Murderer, and {accomplice} the Accomplice.",
                name=game.murderer,
                accomplice=game.accomplice,
            )
        else:
            yield say("In secret, {name} is the Murderer.", name=game.murderer)
        if game.witness:
            yield say("{name}, the Witness, sees them both.", name=game.witness)
        yield from evidence(self._hands, (say("means"), say("evidence|clues")))

    def crime(self, move: Move) -> Iterator[str]:
        murderer = self._game.murderer
        cards = self._pair(murderer, move["means"], move["clue"])
        if self._crime_told:
            yield say("The Scientist corrects the solution to {cards}.", cards=cards)
        elif self._game.options["crime"] == "dealt":
            yield say("{name} is dealt the crime: {cards}.", name=murderer, cards=cards)
        else:
            yield say("{name} commits the crime: {cards}.", name=murderer, cards=cards)
        self._crime_told = True

    def mark(self, move: Move) -> Iterator[str]:
        tile = move["tile"]
        self._headings[tile] = card_text(move, 0)
        if marker := token(move, "spot"):
            yield say("The Scientist marks tile {number} - {marker}", number=tile, marker=marker)
        else:
            yield say("The Scientist marks tile {number}.", number=tile)
        yield from indented(meaning(move))

    def replace(self, move: Move) -> Iterator[str]:
        yield say("A new tile takes the place of tile {tile}.", tile=self._tile(move["tile"]))

    def event(self, move: Move) -> Iterator[str]:
        title = card_text(move, 0)
        yield (
            say("An event is drawn - {title}", title=title) if title else say("An event is drawn.")
        )
        if flavour := card_text(move, 2):
            yield f"  {flavour}"
        yield from indented(list(self._effects(move)) or [say("Nothing changes.")])

    def end_round(self, move: Move) -> Iterator[str]:
        if self._game.finished:
            yield say_count(
                "Time is up, though {names} still holds a badge.",
                "Time is up, though {names} still hold a badge.",
                len(self._game.badges),
                names=listed(self._game.badges),
            )

    def accuse(self, move: Move) -> Iterator[str]:
        game = self._game
        answer = say("Yes!") if game.answers[-1] else say("No.")
        if "accused" in move:
            yield say(
                "{by} spends a badge to accuse {accused}: {cards}.",
                by=move["by"],
                accused=move["accused"],
                cards=self._pair(move["accused"], move["means"], move["clue"]),
            )
            yield f"  {answer} {self._near_miss(move)}".rstrip()
        else:
            yield say("{by} spends a badge on an accusation.", by=move["by"])
            yield f"  {answer}"
        if game.hunting:
            yield say(
                "{names} are unmasked, but may yet name the Witness.", names=listed(game.guilty)
            )
        elif game.finished and not game.answers[-1]:
            yield say("That was the last badge.")

    def name_witness(self, move: Move) -> Iterator[str]:
        named, witness = move["named"], self._game.witness
        if named == witness:
            yield say("They name {named}, and they are right.", named=named)
        else:
            yield say("They name {named}, but it was {witness}.", named=named, witness=witness)

    def ending(self) -> Iterator[str]:
        game = self._game
        if not game.murderer:
            yield say("The record stops before the deal.")
        elif not game.finished:
            yield say("The record stops here, with the game undecided.")
        else:
            assert game.solution
            cards, won = self._pair(game.murderer, *game.solution), game.winners
            yield say("It was {name}: {cards}.", name=game.murderer, cards=cards)
            winners = say_count("{names} wins.", "{names} win.", len(won), names=listed(won))
            yield f"{self._fate()} {winners}"

    def _fate(self) -> str:
        if self._game.murderer not in self._game.winners:
            return say("The case is solved.")
        if True in self._game.answers:
            return say("With the Witness found, the case falls apart.")
        return say("The case goes unsolved.")

    def _effects(self, move: Move) -> Iterator[str]:
        for tile in map(self._tile, move.get("replace", [])):
            if card_text(move, 1) == "tamper":
                yield say(
                    "A new tile takes the place of tile {tile}, chosen by the Accomplice.",
                    tile=tile,
                )
            else:
                yield say("A new tile takes the place of tile {tile}.", tile=tile)
        for tile in map(self._tile, move.get("lift", [])):
            yield say("The marker comes off tile {tile}.", tile=tile)
        if move.get("badge"):
            yield say("{name} gets their badge back.", name=move["badge"])
        if move.get("vouched"):
            yield say("The Witness vouches for {name}.", name=move["vouched"])
        if move.get("last"):
            yield say("This round will be the last.")

    def _near_miss(self, move: Move) -> str:
        """What the table was not told at the time."""
        game = self._game
        if game.answers[-1] or move["accused"] != game.murderer:
            return ""
        assert game.solution
        means, clue = game.solution
        if move["means"] == means:
            return say("(So close: only the clue is wrong.)")
        if move["clue"] == clue:
            return say("(So close: only the means is wrong.)")
        return say("(The right player, but both cards are wrong.)")

    def _tile(self, tile: int) -> str:
        heading = self._headings.get(tile)
        return f"{tile} ({heading})" if heading else str(tile)

    def _pair(self, holder: str, means: int, clue: int) -> str:
        rows = self._hands.get(holder, [[], []])
        places = say("means {number}", number=means), say("clue {number}", number=clue)
        return listed(
            [
                row[position - 1] if position <= len(row) else place
                for row, position, place in zip(rows, (means, clue), places, strict=True)
            ]
        )
