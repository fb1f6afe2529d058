"""Starts the app in the live slot. Deploy swaps slots underneath, so this file stays as it is."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from inquest.app import App


def start() -> "App":
    with open("live") as pointer:
        slot = pointer.read().strip()
    sys.path.insert(0, slot)
    from inquest.app import App

    return App(slot)


if __name__ == "__main__":
    try:
        start().run()
    except MemoryError:
        print("Inquest: this board has too little memory. Use one with PSRAM.")
