"""A handheld on real littlefs, with the processor's modelled time added to its clock's."""

import gc
import os

import ffi  # type: ignore[import-not-found]
import uctypes  # type: ignore[import-not-found]

from inquest_sim import littlefs
from inquest_sim.bench import unpowered
from inquest_sim.bench.stopwatch import Stopwatch
from inquest_sim.physics.energy import LIGHT_SLEEP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_STEPS_BETWEEN_SWEEPS = 4
_SPIRAM_BUILD_INSTRUCTIONS = 1.35  # The plain ESP32 works round a fault in its cache.

_malloc = ffi.open(None).func("p", "malloc", "L")


class Flash(littlefs.Partition):
    """It lies outside the heap, where it would slow the firmware's allocations and collections."""

    def __init__(self) -> None:
        size, block = littlefs.SMALLEST_BLOCKS * littlefs.BLOCK, littlefs.BLOCK
        self.on_change: Callable[[], None] = lambda: None
        self.whole = memoryview(uctypes.bytearray_at(_malloc(size), size))
        super().__init__([self.whole[at : at + block] for at in range(0, size, block)])  # type: ignore[misc]

    def change(self, block: int, offset: int, data: bytes) -> None:
        self.blocks[block][offset : offset + len(data)] = data  # type: ignore[index]
        self.on_change()


def installed() -> Flash:
    """With the files of the working directory, and mounted."""
    flash = Flash()
    for number, block in enumerate(littlefs.install(os.getcwd()).blocks):
        flash.change(number, 0, block)
    littlefs.mount(flash)
    return flash


class TimedBoard(littlefs.LittlefsRuntime):
    def __init__(self, seed: int, flash: Flash) -> None:
        super().__init__(flash)
        self.stopwatch = Stopwatch()
        self.handheld = handheld = unpowered(seed, self)
        self._cycles_each = _SPIRAM_BUILD_INSTRUCTIONS if handheld.chip.name == "esp32" else 1
        self._counts_at_ms, self._counted_cpu_ms, self._saved_cpu_ms = 0, self.cpu_ms, self.cpu_ms
        self._cost: dict[str, float] = {}
        self._looked_ms: float | None = None
        self._asleep = False
        buttons = handheld.profile["buttons"]
        self._buttons = (buttons["up"], buttons["down"], buttons["ok"], buttons["back"])
        self._sense = handheld.circuit.sense
        handheld.circuit.sense = self._sensed  # type: ignore[method-assign]
        flash.on_change = self._saved
        handheld.chip.on_state.append(self._entered)
        handheld.panel.on_refresh.append(lambda _: self._ink_moves())

    @property
    def cpu_ms(self) -> float:
        cycles = self.stopwatch.instructions() * self._cycles_each
        return 1000 * cycles / self.handheld.chip.clock_hz

    def prepare(self, step: int) -> None:
        self.stopwatch.calibrate()
        # Garbage slows allocation, and the virtual board makes four times the firmware's.
        if step % _STEPS_BETWEEN_SWEEPS == 0:
            gc.collect()

    def cost(self, act: "Callable[[], object]", counts_after_ms: int = 0) -> "dict[str, float]":
        """In milliseconds: all the processor's `work`, and the longest time `unwatched`.

        If the ink moves: the `cpu` and the `wait` for flash and bus until then, and the part of
        that `cpu` which is `drawing`, after any save.
        """
        self._cost = {"unwatched": 0}
        self._counts_at_ms = self.handheld.now_ms + counts_after_ms
        began = self._counted_cpu_ms = self.cpu_ms
        act()
        self._cost["work"] = self.cpu_ms - began
        return self._cost

    def call(self, function: "Callable[[], object]") -> object:
        early = self.handheld.now_ms < self._counts_at_ms
        result = super().call(lambda: self.stopwatch.timed(function))
        if early:
            self._counted_cpu_ms = self.cpu_ms
        return result

    def _ink_moves(self) -> None:
        wait = self.handheld.now_ms - self._counts_at_ms
        if "cpu" not in self._cost and wait >= 0:
            self._cost.update(cpu=self.cpu_ms - self._counted_cpu_ms, wait=wait)
            self._cost["drawing"] = self.cpu_ms - max(self._counted_cpu_ms, self._saved_cpu_ms)

    def _saved(self) -> None:
        self._saved_cpu_ms = self.cpu_ms

    def _sensed(self, number: int) -> "int | None":
        if number in self._buttons and not self._asleep:
            self._look()
        return self._sense(number)

    def _entered(self, state: str) -> None:
        """A press ends a light sleep, or the sleep is shorter than a tap."""
        if self._asleep or state == LIGHT_SLEEP:
            self._look()
        self._asleep = state == LIGHT_SLEEP

    def _look(self) -> None:
        now = self.handheld.now_ms + self.cpu_ms
        app = self.handheld.app
        would_count = app and not app.display.wiping and not self._asleep
        if would_count and self._looked_ms is not None:
            self._cost["unwatched"] = max(self._cost["unwatched"], now - self._looked_ms)
        self._looked_ms = now
