"""The real command line on a fake bus, and on lgpio if it has a chip. It prints as pictures go."""

import os
import time
from collections.abc import Sequence
from typing import Any

from carrier_strike.cli import main
from carrier_strike.devices import kit
from carrier_strike.devices.settings import read_settings
from carrier_strike.simulated.pins import Pins
from carrier_strike.simulated.spi_bus import FakeBus


class TellingBus(FakeBus):
    pictures: frozenset[bytes] = frozenset()

    def writebytes(self, data: Sequence[int]) -> None:
        super().writebytes(data)
        if len(data) > 100 and any(data) and len(self.pictures) < 2:
            self.pictures |= {bytes(data)}
            print("splash" if len(self.pictures) == 1 else "game", time.time(), flush=True)


if __name__ == "__main__":
    settings = read_settings("")
    pins: Any = Pins(settings)
    if "LD_PRELOAD" in os.environ:
        # The rig brings pytest, and a timed start must load only what a Pi would.
        from tests.rig.gpio_chip import LgpioPins

        pins = LgpioPins(settings)
    bus = TellingBus(settings, pins)
    vars(kit).update(open_gpio=lambda _: pins, open_spidev=bus.open_bus)
    main()
