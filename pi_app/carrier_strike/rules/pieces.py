"""Rules 1 and 3: sides, carriers, decks, planes and torpedoes."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from carrier_strike.frozen.copies import replace
from carrier_strike.rules.charts import LIVES
from carrier_strike.rules.charts import SPACE_NAMES as SPACE_NAMES
from carrier_strike.rules.counters import Counters
from carrier_strike.rules.sea import Heading, Hex

HANGAR, REAR, FRONT = 0, 1, 4
HITS_TO_SINK = LIVES.index("sunk")
TORPEDOES_PER_CARRIER = 6
HIGHEST_RANK = 4


class Side(StrEnum):
    RED = "red"
    YELLOW = "yellow"

    @property
    def enemy(self) -> "Side":
        return Side.YELLOW if self is Side.RED else Side.RED

    @property
    def called(self) -> str:
        return self.value.capitalize()

    @property
    def carriers(self) -> tuple["Ship", "Ship"]:
        return (Ship.R1, Ship.R2) if self is Side.RED else (Ship.Y1, Ship.Y2)

    @property
    def home_rows(self) -> range:
        return range(1, 5) if self is Side.RED else range(17, 21)


class Ship(StrEnum):
    """A carrier's name."""

    R1 = "R1"
    R2 = "R2"
    Y1 = "Y1"
    Y2 = "Y2"

    @property
    def side(self) -> Side:
        return Side.RED if self[0] == "R" else Side.YELLOW


class DeckSpace(NamedTuple):
    ship: Ship
    number: int

    def __str__(self) -> str:
        return f"{self.ship}.{SPACE_NAMES[self.number]}"


Spot = Hex | DeckSpace
"""Anywhere that a plane can stand. Each has one sensor and one light, named by `str`."""

DECK_SPACES = tuple(DeckSpace(ship, number) for ship in Ship for number in range(FRONT + 1))


class PlaneId(NamedTuple):
    """Tells planes apart, and says nothing of their ranks."""

    side: Side
    number: int


@dataclass(frozen=True)
class Plane:
    id: PlaneId
    rank: int | None
    """None in the view of a side that has not seen it."""
    armed: bool = False
    shown: bool = False
    counters: Counters = ()

    @property
    def side(self) -> Side:
        return self.id.side


@dataclass(frozen=True)
class Hull:
    at: Hex
    heading: Heading

    @cached_property
    def hexes(self) -> tuple[Hex, Hex, Hex]:
        """Stern, middle and bow."""
        return self.at.step(self.heading.opposite), self.at, self.at.step(self.heading)

    @cached_property
    def front(self) -> tuple[Hex, ...]:
        return _fan(self.hexes[2], self.heading)

    @cached_property
    def rear(self) -> tuple[Hex, ...]:
        return _fan(self.hexes[0], self.heading.opposite)

    def ahead(self) -> "Hull":
        return Hull(self.hexes[2], self.heading)

    def turned(self, sixths_clockwise: int) -> "Hull":
        return Hull(self.at, self.heading.turned(sixths_clockwise))


def _fan(end: Hex, outward: Heading) -> tuple[Hex, ...]:
    around = (end.step(outward.turned(by)) for by in (0, -1, 1))
    return tuple(at for at in around if at.on_board)


Deck = tuple[Plane | None, ...]
EMPTY_DECK: Deck = (None,) * (FRONT + 1)


@dataclass(frozen=True)
class Carrier:
    ship: Ship
    hull: Hull | None = None
    """None before it is placed, once it is sunk, and while it is hidden and not reported."""
    hits: int = 0
    torpedoes: int = TORPEDOES_PER_CARRIER
    deck: Deck = EMPTY_DECK
    absent: bool = False
    """It counts as sunk, but was never in the game, and is not shown."""
    counters: Counters = ()
    hidden: bool = False
    """In a view: its hull is only a report, and its deck and torpedoes are unknown."""

    @property
    def sunk(self) -> bool:
        return self.hits >= HITS_TO_SINK

    @property
    def aboard(self) -> tuple[Plane, ...]:
        return tuple(plane for plane in self.deck if plane)

    def holding(self, number: int, plane: Plane | None) -> "Carrier":
        return replace(self, deck=(*self.deck[:number], plane, *self.deck[number + 1 :]))


@dataclass(frozen=True)
class Torpedo:
    side: Side
    at: Hex
    heading: Heading
    dropped_at: Hex
    plane: PlaneId | None = None
    counters: Counters = ()
