"""Starts the app in the live slot. Deploy swaps slots underneath, so this file stays as it is."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.app import App


def start() -> "App":
    with open("live") as pointer:
        slot = pointer.read().strip()
    sys.path.insert(0, slot)  # Nothing of Inquest can be imported before this.
    from inquest.device import psram

    if not psram.found():
        psram.say_missing(slot)
        raise MemoryError("no PSRAM")  # sys.exit() would start this file again, for ever.
    from inquest.opening import Opening

    opening = Opening(slot)
    from inquest.app import App  # This takes over a second, so the panel is wiping by now.

    return App(slot, opening)


if __name__ == "__main__":
    app = start()
    app.turn()
    print("Inquest is running.")  # Deploy and doctor listen for this.
    app.run()
