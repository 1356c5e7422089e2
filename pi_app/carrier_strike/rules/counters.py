"""What a module keeps count of. A counter lies on a piece, so it is hidden and lost with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar, cast

from carrier_strike.frozen.copies import replace

if TYPE_CHECKING:
    from carrier_strike.rules.pieces import Carrier, Plane, Torpedo
    from carrier_strike.rules.position import Ledger, Position

T = TypeVar("T")
Piece = TypeVar("Piece", "Carrier", "Plane", "Torpedo", "Ledger")

Counters = tuple[tuple[str, object], ...]
"""By name, in order. One at its usual value is left out, so that equal pieces compare equal."""


class Counted(Protocol):
    @property
    def counters(self) -> Counters: ...


class On(StrEnum):
    GAME = "the game"
    CARRIER = "a carrier"
    PLANE = "a plane"
    TORPEDO = "a torpedo"


@dataclass(frozen=True)
class Counter(Generic[T]):
    name: str
    on: On
    values: Sequence[T]
    usual: T
    common_knowledge: bool = False
    """Known to the enemy even while the piece is out of sight."""

    def of(self, piece: Counted) -> T:
        for name, value in piece.counters:
            if name == self.name:
                return cast(T, value)
        return self.usual

    def set(self, piece: Piece, value: T) -> Piece:
        if self.of(piece) == value:
            return piece
        return replace(piece, counters=self._among(piece.counters, value))

    def _among(self, counters: Counters, value: T) -> Counters:
        others = [each for each in counters if each[0] != self.name]
        own = [] if value == self.usual else [(self.name, value)]
        return tuple(sorted([*others, *own]))

    def reset(self, piece: Piece) -> Piece:
        return self.set(piece, self.usual)

    def set_in(self, position: "Position", value: T) -> "Position":
        return replace(position, ledger=self.set(position.ledger, value))
