"""What CPython lacks of MicroPython: its built-in modules, `framebuf` and a flash."""
