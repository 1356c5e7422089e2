"""The sensor board beside the game: what is sensed, what is masked, and which piece is which."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import dropwhile
from typing import NamedTuple

from carrier_strike.frozen.copies import replace
from carrier_strike.rules.pieces import PlaneId, Spot
from carrier_strike.rules.position import Phase, Position
from carrier_strike.rules.sea import Hex, within
from carrier_strike.sensing import recasting
from carrier_strike.sensing.deck_order import homes_in, in_deck_order
from carrier_strike.sensing.tracking import (
    LONG_AGO,
    ArmedMark,
    Layout,
    Piece,
    Spill,
    Tracking,
    deck_of,
)

SAMPLE_MS = 75
"""The longest that a sensor goes between samples."""
FLICKER_MS = SAMPLE_MS + 15
"""A sensor that changes and changes back within this long was not touched: one sample, with time
for the scan and the wire."""
QUICK_HAND = 3
"""The most places that a hand carries a piece between two samples."""
HULL_STRAYS = 3
"""How far from its place a steered or knocked hull's magnet may land."""


class _Change(NamedTuple):
    ms: int
    spot: Spot
    before: "Board"

    def is_just_before(self, ms: int) -> bool:
        return 0 <= ms - self.ms <= FLICKER_MS


def _are_near(one: Spot, other: Spot) -> bool:
    if isinstance(one, Hex) and isinstance(other, Hex):
        return one.distance(other) <= QUICK_HAND
    return deck_of(one) is deck_of(other) and abs(one[1] - other[1]) <= QUICK_HAND


@dataclass(frozen=True, eq=False)
class Board:
    position: Position = field(default_factory=Position)
    """The last commit, as everyone may see it, so that no reading can depend on a rank."""
    magnets: frozenset[Spot] = frozenset()
    masked: frozenset[Spot] = frozenset()
    tracking: Tracking | None = None
    """None during set-up and a rebuild, until the magnets match the position."""
    owed: frozenset[PlaneId] = frozenset()
    """Planes that the game has moved, and whose pieces have yet to follow."""
    recent: tuple[_Change, ...] = ()

    @cached_property
    def homes(self) -> dict[PlaneId, Spot]:
        return homes_in(self.position)

    @cached_property
    def _places(self) -> dict[PlaneId, Spot]:
        """Where each piece that a sensor can see belongs. A returning one is still at sea."""
        places = dict(self.homes)
        if returning := self.position.returning:
            places[returning.plane.id] = returning.at
        return {plane: spot for plane, spot in places.items() if spot not in self.masked}

    @cached_property
    def expected(self) -> frozenset[Spot]:
        """The unmasked sensors that the last commit would cover."""
        return frozenset(self._places.values()).union(self.position.hulls) - self.masked

    @property
    def seen(self) -> frozenset[Spot]:
        return self.magnets - self.masked

    @property
    def _unwatched(self) -> frozenset[Spot]:
        """Hull magnets have no identity, so they are not tracked."""
        return self.masked.union(self.position.hulls)

    def sense(self, spot: Spot, down: bool, ms: int) -> "Board":
        if (spot in self.magnets) == down:
            return self
        recent = tuple(dropwhile(lambda change: not change.is_just_before(ms), self.recent))
        fresh = [
            (index, change)
            for index, change in enumerate(recent)
            if change.is_just_before(ms) and change.ms < ms
        ]
        for index, change in fresh:
            if change.spot == spot:
                others = [later for later in recent[index:] if later.spot != spot]
                return self._replayed(recent, index, others).sense(spot, down, ms)
        earlier = _Change(ms, spot, replace(self, recent=()))
        for index, arrival in () if down else fresh:
            # Each sensor samples in its own time, so a slide may be heard to end before it began.
            late = ms - arrival.ms <= SAMPLE_MS and _are_near(arrival.spot, spot)
            if late and arrival.spot in self.magnets:
                return self._replayed(recent, index, [earlier, *recent[index:]])
        return replace(self._toggled(spot, ms), recent=(*recent[-15:], earlier))

    @staticmethod
    def _replayed(recent: tuple[_Change, ...], index: int, changes: Iterable[_Change]) -> "Board":
        """As if those changes had come in place of the recent ones from `index` on."""
        board, kept = recent[index].before, recent[:index]
        for change in changes:
            kept += (change._replace(before=board),)
            board = board._toggled(change.spot, change.ms)
        return replace(board, recent=kept)

    def _toggled(self, spot: Spot, ms: int) -> "Board":
        board, tracking = replace(self, magnets=self.magnets ^ {spot}), self.tracking
        try:
            if not tracking or spot in self.masked:
                pass
            elif spot in self.position.hulls:
                tracking = board.at_rest
            elif spot in self.magnets:
                tracking = tracking.up(spot, ms)
            else:
                near_hull = any(spot in within(at, HULL_STRAYS) for at in self._bare)
                hull = near_hull and spot not in tracking.lifted
                tracking = tracking.down(spot, LONG_AGO if hull else ms)
        except Spill:
            tracking = None
        return replace(board, tracking=tracking)._settled()

    @property
    def _bare(self) -> list[Hex]:
        """While a hull is off its hexes, a new magnet near them is not taken for a plane."""
        return [
            at for at in self.position.hulls if at not in self.magnets and at not in self.masked
        ]

    @cached_property
    def at_rest(self) -> Tracking | None:
        """The tracking as it stands for a button press. None if pieces cannot be told apart."""
        try:
            return self.tracking and (self.tracking if self._bare else self.tracking.at_rest())
        except Spill:
            return None

    def sync(self, occupied: Iterable[Spot]) -> "Board":
        """No move is inferred from a full frame. If it differs, the last commit is rebuilt."""
        board = replace(self, magnets=frozenset(occupied), recent=())
        return board if board.seen == self.seen else board.rebuilt()

    def rebuilt(self) -> "Board":
        """Forgets every provisional move."""
        return replace(self, tracking=None, owed=frozenset(), recent=())._settled()

    def with_layouts(self, layouts: Iterable[Layout]) -> "Board":
        assert self.at_rest
        tracking = replace(self.at_rest, layouts=tuple(layouts))
        return replace(self, tracking=tracking, recent=())

    def masking(self, masked: Iterable[Spot]) -> "Board":
        return replace(self, masked=frozenset(masked))._reconciled(self)

    def following(self, position: Position, *, provisional: bool = False) -> "Board":
        """After the game has gone on. With `provisional`, pieces left astray are moves again."""
        return replace(self._in_order(), position=position)._reconciled(self, provisional)

    def taken_back(self, position: Position, *, provisional: bool) -> "Board":
        """After an undo. A piece that was put back early is itself, and has not landed."""
        return replace(self, position=position)._reconciled(self, provisional)

    def _in_order(self) -> "Board":
        if not self.tracking or self.owed:
            return self
        layouts = tuple(in_deck_order(layout, self.homes) for layout in self.tracking.layouts)
        return replace(self, tracking=replace(self.tracking, layouts=layouts))

    def _reconciled(self, old: "Board", provisional: bool = False) -> "Board":
        if not self.tracking or self.position.phase is Phase.SETTING_UP:
            return self.rebuilt()
        tracking = recasting.unwatch(self.tracking, self._unwatched - old._unwatched, self.masked)
        tracking = recasting.rewatch(tracking, old._unwatched - self._unwatched, self.magnets)
        try:
            tracking = recasting.recast(tracking, self._places, self.seen)
        except Spill:
            return self.rebuilt()
        shifted = {plane for plane, spot in self._places.items() if old._places.get(plane) != spot}
        was_armed = {plane.id: plane.armed for plane in old.position.planes.values()}

        def remarked(piece: Piece) -> Piece:
            if piece.plane not in shifted:
                return piece
            ship = deck_of(self._places[piece.plane])
            if provisional and ship and piece.plane in was_armed:
                return piece._replace(mark=ArmedMark(ship, was_armed[piece.plane]))
            return piece if provisional else piece._replace(mark=None)

        layouts = tuple({s: remarked(p) for s, p in each.items()} for each in tracking.layouts)
        owed = self.owed if provisional else self.owed | (shifted & self.homes.keys())
        tracking = replace(tracking, layouts=layouts)
        return replace(self, tracking=tracking, owed=owed, recent=())._settled()

    def _settled(self) -> "Board":
        """Strikes off the moves that pieces have caught up with, and starts afresh on a match."""
        tracking, owed = self.tracking, frozenset[PlaneId]()
        if tracking and self.owed:
            tracking = recasting.owed_in_deck_order(tracking, self.owed, self.homes)
            owed = frozenset(
                plane
                for plane in self.owed & self.homes.keys() & self._places.keys()
                if not recasting.has_reached(tracking, plane, self.homes[plane])
            )
        in_doubt = not tracking or owed or tracking.lifted or tracking.loose or tracking.scrap
        if in_doubt and self.position.phase is not Phase.SETTING_UP and self.seen == self.expected:
            layout = {spot: Piece(plane) for plane, spot in self._places.items()}
            return replace(self, tracking=Tracking((layout,)), owed=frozenset())
        return replace(self, tracking=tracking, owed=owed) if self.owed else self
