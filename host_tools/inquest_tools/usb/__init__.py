"""The host's end of the USB cable: finding a board, talking to it, and changing its flash."""
