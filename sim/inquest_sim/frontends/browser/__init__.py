"""The Python that the page in web/player drives, on MicroPython in the browser."""

from inquest_sim import lists

_OWN = (
    "__init__", "daily", "description", "keyboard", "lettering", "names", "own_cards", "pace",
    "packs", "reporter", "tab", "table_feed",
)  # fmt: skip
_SHARED = ("__init__", "headless", "phone", "real_time")
# What that Python needs of inquest_sim, beside the virtual board.
MODULES = (
    ("probe",)
    + lists.MODULES
    + tuple("frontends/" + name for name in _SHARED)
    + tuple("frontends/browser/" + name for name in _OWN)
)
