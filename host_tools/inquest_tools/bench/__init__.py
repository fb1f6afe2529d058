"""The benchmarks: scripts are recorded on CPython, and measured on real MicroPython."""
