"""How the virtual board interrupts the firmware. No `except Exception` can swallow these."""


class Fault(BaseException):
    """The firmware did something that would fail, or do harm, on a real board."""


class DeepSleep(BaseException):
    """`machine.deepsleep` was called: RAM is gone, and waking is a fresh boot."""


class Reset(BaseException):
    """`machine.reset` was called."""
