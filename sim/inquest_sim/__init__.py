"""A virtual board that runs the firmware unchanged, and the ways to look at it."""

# The virtual board itself: the files, without ".py", that MicroPython must be given and can run.
PORTABLE = (
    "__init__", "handheld", "micropython_runtime",
    "hardware/__init__", "hardware/chip", "hardware/circuit", "hardware/machine_modules",
    "hardware/pinout", "hardware/pins", "hardware/wake",
    "network/__init__", "network/radio", "network/sockets",
    "panels/__init__", "panels/controller", "panels/ink", "panels/ssd168x", "panels/uc8276c",
    "physics/__init__", "physics/clock", "physics/energy", "physics/faults",
)  # fmt: skip
