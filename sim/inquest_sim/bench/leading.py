"""The device's dearest choices as the Scientist: for twelve players with hands of five."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

PLAYERS, HAND = 12, 5


def dearest_choices(slot: str) -> "list[Callable[[], object]]":
    """The whole first scene, and an event that replaces two tiles. Each reads its links afresh."""
    from inquest.lead.links import link_files
    from inquest.lead.scientist import Scientist
    from inquest.match.dealer import Dealer
    from inquest.store.settings import STANDARD_PACK

    dealer = Dealer(slot, STANDARD_PACK, b"")
    names = [str(seat) for seat in range(PLAYERS)]
    hands = dealer.hands(names, ("means", "clue"), HAND)
    cause, locations = dealer.draw("cause", 1)[0], dealer.draw("location", 4)
    general, paths = dealer.draw("scene", 6), link_files(dealer.selection)

    def scientist() -> Scientist:
        return Scientist(paths, [hands[name] for name in names], 0, (1, 1), "plain")

    scene = scientist().lay(cause, locations, general[:4])
    return [
        lambda: scientist().lay(cause, locations, general[:4]),
        lambda: scientist().replace(scene, general[4:]),
    ]
