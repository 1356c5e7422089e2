"""The one queue that every device feeds, and the one thread that runs the activity."""

import logging
import queue
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Protocol

from carrier_strike.console.dialogue import Choice
from carrier_strike.console.frames import Frame, Light
from carrier_strike.console.inputs import (
    BoardLost,
    Health,
    Input,
    Invited,
    Pick,
    Press,
    Sensed,
    Synced,
    Tick,
)
from carrier_strike.console.interruptions import Alert
from carrier_strike.console.pager import Pager
from carrier_strike.frozen.copies import replace

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Leave:
    """Hands the console back to the activity that opened this one."""


class Activity(Protocol):
    """A game, the doctor, a lesson: events in, frames out. Times are in milliseconds."""

    def react(self, received: Input, now: int) -> "Activity | Leave | None":
        """Returns another activity to open it on top of this one."""

    def frame(self, now: int) -> Frame:
        """Changes nothing. An activity has had a `Tick` before it is first asked for one."""


class LightsFirst(ABC):
    """An activity that can answer a sensor with lights before it has thought of its prompts."""

    @abstractmethod
    def lights_after(self, scan: Sensed, now: int) -> Mapping[str, Light] | None:
        """Takes the scan in place of `react`, and a `Tick` follows. None leaves it to `react`."""

    @abstractmethod
    def rehearsal(self) -> Iterator[None]:
        """Work that would quicken the next lights. It pauses often, and may be left unfinished."""


def milliseconds() -> int:
    return time.monotonic_ns() // 1_000_000


class Console:
    """Runs one activity at a time.

    An activity that comes to the top is first told what the devices last reported, so that it
    never works from a picture of the board that went stale while it was away.
    """

    def __init__(self, activity: Activity, clock: Callable[[], int] = milliseconds) -> None:
        self._activities = [activity]
        self._clock = clock
        self._queue: queue.SimpleQueue[tuple[Input, int] | None] = queue.SimpleQueue()
        self._watchers: list[Callable[[Frame], None]] = []
        self._light_watchers: list[Callable[[Frame], None]] = []
        self._reports: dict[str, Input] = {}
        self._pager = Pager()
        self._alerts: list[Alert] = []
        self._way_out: Input | None = None
        self._last: Frame
        self._serve(Tick(), clock())

    def begin(self, activity: Activity, way_out: Input) -> None:
        """Replaces the first activity. `way_out` has it leave whatever keeps failing."""
        self.drain()
        self._activities, self._way_out = [], way_out
        self._switch(activity, self._clock())
        self._serve(Tick(), self._clock())

    def alert(self, title: str, text: str, way_on: str, *others: Choice) -> None:
        """Only before `run`, or on its thread."""
        choices = [Choice(way_on, lambda: self._alerts.pop(0)), *others]
        self._alerts.append(Alert(title, text, choices))
        self._show(self._last, self._clock())

    def watch(self, show: Callable[[Frame], None]) -> None:
        """Calls `show` with this frame and each later one. It must hand over and not block."""
        self._watchers.append(show)
        show(self.frame)

    def watch_lights(self, show: Callable[[Frame], None]) -> None:
        """The same, before any screen is drawn. `show` must look only at the lights."""
        self._light_watchers.append(show)
        show(self.frame)

    def health(self) -> list[Health]:
        """What each part last reported. Safe from any thread."""
        return [report for report in list(self._reports.values()) if isinstance(report, Health)]

    def post(self, received: Input) -> None:
        """Safe from any thread."""
        self._queue.put((received, self._clock()))

    def stop(self) -> None:
        self._queue.put(None)

    def run(self) -> None:
        """Serves the queue until `stop`. One event that fails does not end the evening."""
        while (posted := self._next()) is not None:
            try:
                self._serve(*posted)
                self.rehearse()
            except Exception as fault:
                log.exception("the table could not handle a %s event", type(posted[0]).__name__)
                self._own_up(fault)

    def rehearse(self) -> None:
        """Uses the time until the next event."""
        if isinstance(activity := self._activities[-1], LightsFirst):
            for _ in activity.rehearsal():
                if not self._queue.empty():
                    break

    def _own_up(self, fault: Exception) -> None:
        self._last = replace(self._last, wake_at=None)
        if not self._alerts:
            text = f"The program met a fault ({type(fault).__name__}). Every finished step is kept."
            self.alert("Something went wrong", text, "Go on", Choice("Leave", self._leave))
        self._show(self._last, self._clock())

    def _leave(self) -> None:
        self._alerts.pop(0)
        if len(self._activities) > 1:
            self._switch(Leave(), self._clock())
        elif self._way_out:
            self._activities[0].react(self._way_out, self._clock())

    def drain(self) -> None:
        """Serves what is queued or due, and returns: `run` for callers that own the clock."""
        while not self._queue.empty():
            if (posted := self._queue.get()) is not None:
                self._serve(*posted)
        if self.frame.wake_at is not None and self.frame.wake_at <= self._clock():
            self._serve(Tick(), self._clock())

    def _next(self) -> tuple[Input, int] | None:
        wake_at = self.frame.wake_at
        wait = None if wake_at is None else max(wake_at - self._clock(), 5) / 1000
        try:
            return self._queue.get(timeout=wait)
        except queue.Empty:
            return Tick(), self._clock()

    def _serve(self, received: Input, now: int) -> None:
        self._note(received)
        if self._alerts and isinstance(received, Press | Pick):
            self._alerts[0].answer(received)
            received = Tick()
        elif isinstance(received, Sensed) and self._light_first(received, now):
            received = Tick()
        if (successor := self._activities[-1].react(received, now)) is not None:
            self._switch(successor, now)
        frame = self._activities[-1].frame(now)
        for show in self._light_watchers:
            show(frame)
        self._show(frame, now)

    def _light_first(self, scan: Sensed, now: int) -> bool:
        activity = self._activities[-1]
        lights = activity.lights_after(scan, now) if isinstance(activity, LightsFirst) else None
        if lights is not None:
            for show in self._light_watchers:
                show(replace(self._last, lights=lights))
        return lights is not None

    def _show(self, frame: Frame, now: int) -> None:
        covered = self._alerts[0].over(frame) if self._alerts else frame
        self.frame: Frame = self._pager.turn(covered, now)
        self._last = frame
        for show in self._watchers:
            show(self.frame)

    def _switch(self, successor: Activity | Leave, now: int) -> None:
        if not isinstance(successor, Leave):
            self._activities.append(successor)
        elif len(self._activities) > 1:
            self._activities.pop()
        else:
            self.stop()
        for report in (*self._reports.values(), Tick()):
            self._activities[-1].react(report, now)

    def _note(self, received: Input) -> None:
        match received, self._reports.get("sensors"):
            case Sensed(up, down), Synced(occupied):
                self._reports["sensors"] = Synced(occupied.difference(up).union(down))
            case Synced() | BoardLost(), _:
                self._reports["sensors"] = received
            case Health(part), _:
                self._reports[f"health of {part}"] = received
            case Invited(), _:
                self._reports["invitations"] = received
