"""Starts the app in the live slot. Deploy swaps slots underneath, so this file stays as it is."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.app import App


def start() -> "App":
    with open("live") as pointer:
        slot = pointer.read().strip()
    sys.path.insert(0, slot)  # Nothing of Inquest can be imported before this.
    from inquest.device import heap, psram

    if not psram.found():
        psram.say_missing(slot)
        raise MemoryError("no PSRAM")  # sys.exit() would start this file again, for ever.
    heap.grow(1)  # enough for the imports
    from inquest.app import App

    return App(slot)


if __name__ == "__main__":
    app = start()
    app.turn()
    print("Inquest is running.")  # Deploy and doctor listen for this.
    app.run()
