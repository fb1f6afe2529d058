"""The ink: what shows, what a refresh does to it, and what has shown since the last full one.

Pictures are laid out as the controller's RAM is, with 1 for white.
"""

# Pixels are combined as big integers, a piece at a time so that MicroPython's heap stays small.
_PIECE = 500


class Glass:
    def __init__(self, size: int) -> None:
        self.picture = bytearray(b"\xff" * size)
        self.ghost = bytearray(self.picture)

    def refresh_fully(self, new: "bytes | bytearray") -> None:
        self.picture[:] = new
        self.ghost[:] = new

    def refresh_partly(self, old: "bytes | bytearray", new: "bytes | bytearray") -> None:
        """Drives only the pixels in which the planes differ, whatever the glass shows."""
        for start in range(0, len(new), _PIECE):
            end = start + _PIECE
            was, wanted = old[start:end], new[start:end]
            if was != wanted:
                shown = self.picture[start:end]
                if shown != was:
                    moved = _bits(was) ^ _bits(wanted)
                    mixed = _bits(shown) ^ (_bits(shown) ^ _bits(wanted)) & moved
                    wanted = mixed.to_bytes(len(was), "big")
                self.picture[start:end] = wanted
                self.ghost[start:end] = _both_inks(self.ghost[start:end], wanted)

    def interrupt(self, new: "bytes | bytearray") -> None:
        """A refresh cut short. At worst both pictures can be read, so that is what is modelled."""
        for layer in (self.picture, self.ghost):
            for start in range(0, len(new), _PIECE):
                end = start + _PIECE
                layer[start:end] = _both_inks(layer[start:end], new[start:end])


def _bits(piece: "bytes | bytearray") -> int:
    return int.from_bytes(piece, "big")


def _both_inks(one: "bytes | bytearray", other: "bytes | bytearray") -> bytes:
    return (_bits(one) & _bits(other)).to_bytes(len(one), "big")
