"""Sounds the board's speaker on the computer's, and stays silent where there is no audio."""

import array

import pygame

_RATE = 44_100
_LEVEL = 2500  # of 32,767: a square wave is harsh


class Speaker:
    def __init__(self, fitted: bool) -> None:
        self._hz = 0
        if fitted:
            try:
                pygame.mixer.init(_RATE, -16, 1, allowedchanges=0)
            except (pygame.error, NotImplementedError):
                pass

    def play(self, hz: int) -> None:
        """Holds this pitch until the next is given; 0 is silence."""
        if hz != self._hz and pygame.mixer.get_init():
            pygame.mixer.stop()
            if hz:
                second = (_LEVEL if 2 * hz * at // _RATE % 2 else -_LEVEL for at in range(_RATE))
                pygame.mixer.Sound(buffer=array.array("h", second)).play(loops=-1)
        self._hz = hz
