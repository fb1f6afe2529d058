"""Carries out a list of drawing calls with whichever `framebuf` it is given."""

import binascii
import json
import sys


def draw(framebuf, target, calls):
    """The target's bytes after each call."""

    def build(spec, as_tuple=False):
        arguments = list(spec)
        arguments[0] = (bytes if as_tuple else bytearray)(binascii.unhexlify(spec[0]))
        return tuple(arguments) if as_tuple else framebuf.FrameBuffer(*arguments)

    buffer = bytearray(binascii.unhexlify(target[0]))
    canvas = framebuf.FrameBuffer(buffer, *target[1:])
    results = []
    for name, arguments in calls:
        if name == "blit":
            source, as_tuple, x, y, key, palette = arguments
            arguments = (build(source, as_tuple), x, y, key, palette and build(palette, as_tuple))
        returned = getattr(canvas, name)(*arguments)
        results.append([returned, binascii.hexlify(buffer).decode()])
    return results


if __name__ == "__main__":
    import framebuf

    with open(sys.argv[1]) as file:
        print(json.dumps([draw(framebuf, target, calls) for target, calls in json.load(file)]))
