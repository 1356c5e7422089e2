"""How long the host takes over a sensor event and over a button."""

import threading
import time
from collections.abc import Iterator
from typing import Any

import pytest

from benchmarks.figures import PI_SLOWER, Figure, spread
from benchmarks.games import endless_game, play_on, scratch_journal
from carrier_strike.console.inputs import Input, Sensed
from carrier_strike.console.loop import Console
from carrier_strike.console.seats import Panel
from carrier_strike.devices.kit import attached
from carrier_strike.devices.settings import read_settings
from carrier_strike.simulated.people import PeopleWithMagnets
from carrier_strike.simulated.pins import Pins
from carrier_strike.simulated.spi_bus import FakeBus
from carrier_strike.simulated.waiting import wait_until
from carrier_strike.table.lobby import Lobby
from tests.rig.latency import sensor_to_light

PRESSES = 600


def _timing(people: Any) -> list[tuple[int, float]]:
    """Notes the turn of each sensor event, and the milliseconds until its lights are ready."""
    send, times, lit = people.send, list[tuple[int, float]](), list[float]()
    people.console.watch_lights(lambda _: lit.append(time.perf_counter()))

    def timed(event: Input, after: int = 300) -> None:
        # Between two events, `Console.run` rehearses and then does whatever falls due.
        people.console.rehearse()
        people.now += after
        people.console.drain()
        lit.clear()
        start = time.perf_counter()
        send(event, 0)
        if isinstance(event, Sensed):
            times.append((people.position.turn_number, (lit[0] - start) * 1000))

    people.send = timed
    return times


def sensors() -> Iterator[Figure]:
    usual: list[float] = []
    for seed in range(10):
        with scratch_journal() as journal:
            people = PeopleWithMagnets(journal, seed=str(seed))
            times = _timing(people)
            people.set_up()
            people.play()
            usual += [ms for _, ms in times]
    yield Figure(
        "host work from a sensor event to its lights, ten whole games", spread(usual), "p99 ≤ 5 ms"
    )
    with scratch_journal() as journal:
        people = endless_game(journal)
        times = _timing(people)
        play_on(people, 1000)
    for first in (1, 401, 801):
        span = [ms for turn, ms in times if first <= turn < first + 200]
        what = f"the same with a crowded sky, turns {first} to {first + 199}"
        yield Figure(what, spread(span), "p99 ≤ 5 ms, flat")
    on_a_pi = [PI_SLOWER * ms for ms in usual]
    what = f"sensor output to light, with the host's times multiplied by {PI_SLOWER}"
    try:
        yield Figure(what, spread(sensor_to_light(1000, on_a_pi)), "p99 ≤ 35 ms")
    except pytest.skip.Exception as missing:
        yield Figure(what, f"not measured: {missing}")


def buttons() -> Iterator[Figure]:
    """Each turn is roll, End, right, End. The two presses that write are timed."""
    settings = read_settings('board.port = "none"')
    pins = Pins(settings)
    bus, times = FakeBus(settings, pins), []
    with scratch_journal() as journal:
        play_on(endless_game(journal), 20)
        console = Console(Lobby(journal))
        thread = threading.Thread(target=console.run)
        thread.start()

        def press(panel: Panel, button: str) -> float:
            before = console.frame
            pins.edge(panel, button, False, after_ms=100)
            start = time.perf_counter()
            pins.edge(panel, button, True, after_ms=100)
            time.sleep(0.025)
            wait_until(lambda: console.frame is not before and bus.written_at[panel] > start)
            return float(max(bus.written_at.values()) - start) * 1000

        with attached(console, settings, pin_factory=pins, open_bus=bus.open_bus):
            wait_until(lambda: len(bus.written_at) == 3)
            for panel in list(Panel) * (PRESSES // 4):
                turn = [press(panel, button) for button in ("ok", "ok", "right", "ok")]
                times += [turn[0], turn[-1]]
        console.stop()
        thread.join()
    yield Figure("button to the last display's bytes, with the write", spread(times), "p99 ≤ 20 ms")
