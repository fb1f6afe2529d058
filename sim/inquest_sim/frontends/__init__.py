"""The ways to play the virtual board: a window, JSON lines, a serial port and a browser."""
