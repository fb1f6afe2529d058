"""What stands in for wires round the served board: its reset line, and what its chip is doing."""

# From a client, in the byte stream. A socket has no RTS, so this is RFC 2217's way to say
# "RTS on". It is not valid UTF-8, so no Python source holds it.
RESET_PULSE = b"\xff\xfa\x2c\x05\x0b\xff\xf0"

# From the interpreter to its server, on a pipe of their own.
AWAKE = b"+"
ASLEEP = b"-"
RESET = b"R"
