"""Everything that an activity shows at one moment."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property
from typing import Any, NewType

from carrier_strike.console.prompt import Prompt
from carrier_strike.console.scenes import Scene
from carrier_strike.console.seats import Actor, Panel, Seat
from carrier_strike.frozen.copies import replace

WIDTH, HEIGHT = 128, 64

Screen = NewType("Screen", bytes)
"""128 by 64 pixels, row by row, eight to a byte, leftmost in the top bit: Pillow's mode "1"."""


class LazyPages(Sequence[Screen]):
    """Pages that are drawn when first looked at, so that the lights need not wait for them."""

    def __init__(self, draw: Callable[[], Sequence[Screen]]) -> None:
        self._draw = draw

    @cached_property
    def _pages(self) -> tuple[Screen, ...]:
        return tuple(self._draw())

    def __len__(self) -> int:
        return len(self._pages)

    def __getitem__(self, index: Any) -> Any:
        return self._pages[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._pages == tuple(other)

    def __hash__(self) -> int:
        return hash(self._pages)


class Light(Enum):
    """What the light under a sensor can mean, with its red, green and blue. At most fifteen."""

    REACH = (0, 40, 90)
    GOAL = (0, 200, 60)
    DISTANT = (0, 14, 4)
    TARGET = (200, 0, 200)
    CHOSEN = (120, 120, 120)
    WRONG = (255, 0, 0)
    WANTED = (0, 220, 220)
    ASK = (110, 40, 255)
    RED = (255, 30, 10)
    YELLOW = (255, 180, 0)
    TRACK = (20, 20, 28)
    BLAST = (255, 90, 0)
    CAUTION = (70, 35, 0)


_BLINK_MS = {Light.WRONG: 600, Light.BLAST: 1500, Light.ASK: 1500}
"""The urgent lights, and how long each takes to go off and on again."""


def blinking(lights: Mapping[str, Light], ms_shown: int) -> Mapping[str, Light]:
    dark = {light for light, period in _BLINK_MS.items() if ms_shown % period >= period * 0.6}
    return {sensor: light for sensor, light in lights.items() if light not in dark}


@dataclass(frozen=True)
class Face:
    """A panel's prompt, and the same prompt as its display shows it."""

    prompt: Prompt
    pages: Sequence[Screen]
    page: int = 0
    """How often the console has turned the pages."""

    @property
    def screen(self) -> Screen:
        return self.pages[self.page % len(self.pages)]


@dataclass(frozen=True)
class PanelFrame:
    face: Face
    curtained: Callable[[], Face]
    """The face with no secrets on it, for a screen that both sides look at."""
    revision: int
    """A tap that carries any other revision is stale, and is dropped."""
    teammate: "tuple[Seat, PanelFrame] | None" = None
    """The seat that is off duty, and what it has in this one's place."""

    def shown_to(self, actor: Actor) -> "PanelFrame":
        return self.teammate[1] if self.teammate and actor.holds_only(self.teammate[0]) else self


@dataclass(frozen=True)
class Refused:
    """A refusal is for the seats that earned it. Every other viewer is shown `otherwise`."""

    seats: frozenset[Seat]
    otherwise: "Frame"


@dataclass(frozen=True)
class Frame:
    """Its callables close over immutable values, so any thread may call them at any time."""

    shared_pages: Sequence[Screen]
    panels: Mapping[Panel, PanelFrame]
    scene: Callable[[frozenset[Panel]], Scene]
    """The scene for a viewer who may see the secrets of these panels."""
    lights: Mapping[str, Light] = field(default_factory=dict)
    activity: str = "game"
    """What to call it, to someone who must leave it first."""
    turn: object = None
    """It changes when play passes from one side to the other."""
    seats: Mapping[Seat, str] = field(default_factory=dict)
    """The seats in play, and who sits in each."""
    contested: bool = False
    """Whether the panels are the players'. Otherwise both are the host's."""
    wake_at: int | None = None
    """When, in the console's milliseconds, the activity wants a `Tick`."""
    page: int = 0
    """How often the console has turned the shared display's pages."""
    refused: Refused | None = None

    def shown_to(self, actor: Actor) -> "Frame":
        if not self.refused or self.refused.seats & actor.seats:
            return self
        return replace(self.refused.otherwise, panels=self.panels, page=self.page)

    @property
    def shared(self) -> Screen:
        return self.shared_pages[self.page % len(self.shared_pages)]
