"""The part of MicroPython's `deflate` that the firmware uses, for CPython."""

import errno
import zlib
from typing import BinaryIO

RAW = 1


class DeflateIO:
    def __init__(self, stream: BinaryIO, format: int, wbits: int) -> None:
        if format != RAW:
            raise ValueError("only RAW is modelled")
        self._stream, self._inflater = stream, zlib.decompressobj(-wbits)

    def read(self, size: int) -> bytes:
        try:
            packed = self._inflater.unconsumed_tail + self._stream.read()
            return self._inflater.decompress(packed, size)
        except zlib.error:
            raise OSError(errno.EINVAL, "not deflated") from None
