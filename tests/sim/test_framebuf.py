import json
import random
import subprocess

import pytest

from inquest_sim.cpython import framebuf
from inquest_sim.cpython.framebuf import GS8, MONO_HLSB, MONO_VLSB
from inquest_tools.simulator.interpreter import micropython
from tests.sim import framebuf_script


def picture(dice, width, height, kind, padding=0):
    stride = width + padding
    size = {
        MONO_HLSB: (stride + 7) // 8 * (height - 1) + (width + 7) // 8,
        MONO_VLSB: (height - 1) // 8 * stride + width,
        GS8: (height - 1) * stride + width,
    }[kind]
    return [dice.randbytes(size).hex(), width, height, kind, stride]


def any_call(dice, width, height):
    x, y = dice.randint(-12, width + 2), dice.randint(-12, height + 2)
    across, down, colour = dice.randint(-1, 45), dice.randint(-1, 25), dice.choice((0, 1, 0xAA))
    kind = dice.choice((MONO_HLSB,) * 5 + (MONO_VLSB,))
    source = picture(dice, dice.randint(1, 40), dice.randint(1, 20), kind, dice.choice((0, 0, 9)))
    palette = dice.choice((None, picture(dice, 2, 1, MONO_HLSB)))
    blit = ("blit", [source, dice.random() < 0.5, x, y, dice.randint(-1, 1), palette])
    return dice.choice(
        [
            *[blit] * 6,
            ("fill", [colour]),
            ("fill_rect", [x, y, across, down, colour]),
            ("rect", [x, y, across, down, colour, dice.random() < 0.3]),
            ("hline", [x, y, across, colour]),
            ("vline", [x, y, down, colour]),
            ("pixel", [x, y, colour]),
            ("pixel", [x, y]),
        ]
    )


def assert_same_as_real(scripts, tmp_path):
    (tmp_path / "calls.json").write_text(json.dumps(scripts))
    command = [micropython(), "-X", "heapsize=64M", framebuf_script.__file__, "calls.json"]
    real = json.loads(subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout)
    for (target, calls), expected in zip(scripts, real, strict=True):
        ours = framebuf_script.draw(framebuf, target, calls)
        for call, got, wanted in zip(calls, ours, expected, strict=True):
            assert got == wanted, (target[1:], call)


def test_random_drawing_matches_the_real_framebuf_pixel_for_pixel(tmp_path):
    dice = random.Random(1)
    scripts = []
    for kind in (MONO_HLSB,) * 60 + (MONO_VLSB, GS8) * 8:
        width, height = dice.choice((1, 8, 21, 40, 64)), dice.randint(1, 24)
        target = picture(dice, width, height, kind, dice.choice((0, 0, 11)))
        scripts.append((target, [any_call(dice, width, height) for _ in range(50)]))
    assert_same_as_real(scripts, tmp_path)


def test_the_blits_that_turn_a_portrait_panel_match_the_real_framebuf(tmp_path):
    dice = random.Random(2)

    def blit(source, y=0, palette=None):
        return ("blit", [source, False, 0, y, -1, palette])

    frame, table = picture(dice, 296, 32, MONO_HLSB), picture(dice, 256, 1, GS8)
    scripts = [
        (picture(dice, 296, 8, MONO_VLSB), [blit(frame, y) for y in (0, -3, -8, -24, -27, 2)]),
        (picture(dice, 296, 8, MONO_HLSB), [blit(picture(dice, 296, 8, MONO_VLSB))]),
        (picture(dice, 296, 1, GS8), [blit(picture(dice, 296, 1, GS8), 0, table)]),
    ]
    assert_same_as_real(scripts, tmp_path)


def test_glyphs_and_whole_bytes_are_blitted_as_by_the_real_framebuf(tmp_path):
    dice = random.Random(3)

    def blits(kind, palettes):
        for _ in range(150):
            source = picture(dice, dice.randint(1, 20), dice.randint(1, 12), kind)[:4]
            x, y, key = dice.randint(-3, 50), dice.randint(-3, 20), dice.randint(-1, 1)
            yield ("blit", [source, True, x, y, key, dice.choice(palettes)])

    negative = ["80", 2, 1, MONO_HLSB]
    scripts = [
        (picture(dice, 64, 24, MONO_HLSB), list(blits(MONO_HLSB, (None, negative)))),
        (picture(dice, 50, 24, GS8), list(blits(GS8, (None,)))),
    ]
    assert_same_as_real(scripts, tmp_path)


def test_a_glyph_whose_bytes_have_changed_is_drawn_anew():
    frame, bits = bytearray(2), bytearray(b"\xf0")
    canvas = framebuf.FrameBuffer(frame, 16, 1, MONO_HLSB)
    glyph = framebuf.FrameBuffer(bits, 8, 1, MONO_HLSB)
    canvas.blit(glyph, 4, 0)
    bits[0] = 0x0F
    canvas.blit(glyph, 4, 0)
    assert frame == b"\x00\xf0"


def test_a_buffer_too_small_for_its_size_is_refused():
    with pytest.raises(ValueError, match="does not hold"):
        framebuf.FrameBuffer(bytearray(3), 9, 2, MONO_HLSB)
