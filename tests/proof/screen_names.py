"""The name of every screen that the firmware's source can make."""

import ast

from inquest_tools import resources

# Names that the source puts together, or passes in a variable.
COMPOSED = {
    "scene", "presentation", "pick-means", "pick-clue", "accuse-means", "accuse-clue",
    "desk-location", "desk-mark", "desk-replace", "desk-lift", "desk-spot", "forget",
    "replace-game", "event-tamper", "event-vouch", "event-reinstate", "self-test-card",
}  # fmt: skip
# A walk fails if it meets one of these. They have tests of their own.
AFTER_A_FAILURE = {"crashed", "flash-full", "make-room", "set-aside", "self-test-partial"}
# No walk has the files that these need.
NEED_AN_EXTRA = {"table-codes", "table-options"}
NEED_A_PHONE = {"join-request", "phones", "free-seat", "night-wait", "night-by-hand", "locking"}
ONLY_ON_A_PHONE = {"lock-whom", "lock-confirm"}


def screen_names():
    names = set(COMPOSED)
    for path in resources.FIRMWARE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            called = isinstance(node, ast.Call) and getattr(node.func, "id", None)
            if called in ("Screen", "question") and isinstance(node.args[0], ast.Constant):
                names.add(node.args[0].value)
    return names - AFTER_A_FAILURE - ONLY_ON_A_PHONE
