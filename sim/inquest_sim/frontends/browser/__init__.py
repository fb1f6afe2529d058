"""The Python that the page in web/player drives, on MicroPython in the browser."""

_OWN = ("__init__", "description", "keyboard", "names", "pace", "packs", "reporter", "tab")
_SHARED = ("__init__", "headless", "phone", "real_time", "table_feed")
# What that Python needs of inquest_sim, beside the virtual board.
MODULES = (
    ("probe",)
    + tuple("frontends/" + name for name in _SHARED)
    + tuple("frontends/browser/" + name for name in _OWN)
)
