"""Follows the planes' pieces from sensor to sensor: the piece lifted is the piece put down."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple, TypeVar

from carrier_strike.frozen.copies import replace
from carrier_strike.rules.pieces import DeckSpace, PlaneId, Ship, Spot

T = TypeVar("T")

OVERLAP_MS = 1000
"""A sliding piece may reach the next sensor this long before it leaves the last."""
LONG_AGO = -(10**18)
MOST_LAYOUTS = 120
"""Five pieces in the air at once. Anything more is a spill."""
_MOST_TRIED = 6 * MOST_LAYOUTS


class ArmedMark(NamedTuple):
    """Whether a plane took a torpedo at its take-off this turn. It lasts until it is put back."""

    ship: Ship
    armed: bool


class Piece(NamedTuple):
    plane: PlaneId
    mark: ArmedMark | None = None
    since: int = 0
    """Orders the pieces by when each last came onto a deck, or left one."""
    left: Ship | None = None
    """The deck that it was last lifted from."""

    @property
    def armed(self) -> bool:
        return bool(self.mark and self.mark.armed)


Layout = Mapping[Spot, Piece]
"""One account of which piece is where. A piece in hand is listed where it was lifted."""


class Spill(Exception):
    """Too much has moved to say which piece is which."""


def deck_of(spot: Spot) -> Ship | None:
    return spot.ship if isinstance(spot, DeckSpace) else None


def moved(layout: Layout, pairs: Iterable[tuple[Spot, Spot]], stamp: int) -> Layout:
    pairs = list(pairs)
    after = without(layout, *(source for source, _ in pairs))
    for source, target in pairs:
        piece = layout[source]
        if deck_of(source) is not deck_of(target):
            put_back = piece.mark and piece.mark.ship is deck_of(target)
            piece = Piece(piece.plane, None if put_back else piece.mark, stamp, deck_of(source))
        after[target] = piece
    return after


def without(spots: Mapping[Spot, T], *gone: Spot) -> dict[Spot, T]:
    return {spot: value for spot, value in spots.items() if spot not in gone}


def _pairings(
    sources: Sequence[Spot], targets: Sequence[Spot], made: tuple[tuple[Spot, Spot], ...] = ()
) -> Iterator[tuple[tuple[Spot, Spot], ...]]:
    """Every way to pair them, but for those that differ only in the order on one deck."""
    if not sources:
        yield made
        return
    for target in targets:
        pair = sources[0], target
        if not any(_overtakes(pair, other) for other in made):
            rest = [each for each in targets if each != target]
            yield from _pairings(sources[1:], rest, (*made, pair))


def _overtakes(one: tuple[Spot, Spot], other: tuple[Spot, Spot]) -> bool:
    decks = set(map(deck_of, (*one, *other)))
    on_one_deck = len(decks) == 1 and None not in decks
    return on_one_deck and (one[0][1] < other[0][1]) != (one[1][1] < other[1][1])


@dataclass(frozen=True)
class Tracking:
    layouts: tuple[Layout, ...]
    """More than one after several pieces were in hand at once. All list the same spots."""
    lifted: Mapping[Spot, int] = field(default_factory=dict)
    """Where each piece in hand came from, and when."""
    loose: Mapping[Spot, int] = field(default_factory=dict)
    """Magnets that are not yet paired with a lift, and when each arrived."""
    scrap: frozenset[Spot] = frozenset()
    """Pieces that are out of the game. Lifting one puts nothing in hand."""
    put_downs: int = 0
    last_put: Spot | None = None

    @property
    def in_hand(self) -> tuple[Spot, ...]:
        """The emptied sensors that have not been filled again."""
        return tuple(spot for spot in self.lifted if spot not in self.loose)

    @property
    def strays(self) -> set[Spot]:
        return self.loose.keys() - self.lifted.keys()

    def up(self, spot: Spot, ms: int) -> "Tracking":
        if spot in self.scrap:
            return replace(self, scrap=self.scrap - {spot})
        if spot in self.loose:
            return replace(self, loose=without(self.loose, spot))._pair_fresh()
        return replace(self, lifted={**self.lifted, spot: ms})._pair_fresh()

    def down(self, spot: Spot, ms: int) -> "Tracking":
        """With another piece in hand, either may be the one that fills an emptied sensor."""
        if self.lifted.keys() == {spot}:
            return replace(self, lifted=without(self.lifted, spot))._pair_fresh()
        return replace(self, loose={**self.loose, spot: ms})._pair_fresh()

    def at_rest(self) -> "Tracking":
        """As it stands for a button press, when a piece's slow arrival counts too."""
        if self.lifted and len(self.lifted) == len(self.loose):
            return self._pair(list(self.loose))
        return self

    def _pair_fresh(self) -> "Tracking":
        if not self.lifted:
            return self
        earliest = min(self.lifted.values()) - OVERLAP_MS
        fresh = [spot for spot, ms in self.loose.items() if ms >= earliest]
        return self._pair(fresh) if len(fresh) == len(self.lifted) else self

    def _pair(self, filled: list[Spot]) -> "Tracking":
        pairings = list(islice(_pairings(list(self.lifted), filled), MOST_LAYOUTS + 1))
        if len(self.layouts) * len(pairings) > _MOST_TRIED:
            raise Spill
        stamp = self.put_downs + 1
        layouts = (moved(layout, pairs, stamp) for layout in self.layouts for pairs in pairings)
        distinct = tuple({frozenset(layout.items()): layout for layout in layouts}.values())
        if len(distinct) > MOST_LAYOUTS:
            raise Spill
        return Tracking(distinct, {}, without(self.loose, *filled), self.scrap, stamp, filled[-1])
