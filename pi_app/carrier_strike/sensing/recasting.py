"""Keeps the tracked pieces in step when the game moves or loses planes, or sensors are masked."""

from collections.abc import Collection, Set

from carrier_strike.frozen.copies import replace
from carrier_strike.rules.pieces import PlaneId, Spot
from carrier_strike.sensing.deck_order import Homes
from carrier_strike.sensing.tracking import Piece, Spill, Tracking, deck_of, without


def unwatch(tracking: Tracking, dropped: Set[Spot], masked: Set[Spot]) -> Tracking:
    """For sensors that a hull or a mask now covers.

    A piece last seen on a masked one stays there, unless it may have turned up somewhere else.
    """
    loose = without(tracking.loose, *dropped)
    staying = frozenset() if loose else dropped & masked
    gone = tracking.layouts[0].keys() & (dropped - staying)
    lifted = {**dict.fromkeys(gone, 0), **without(tracking.lifted, *staying)}
    return replace(tracking, lifted=lifted, loose=loose, scrap=tracking.scrap.difference(dropped))


def rewatch(tracking: Tracking, freed: Set[Spot], magnets: Set[Spot]) -> Tracking:
    """For sensors that a hull or a mask has left. A magnet that is no plane's is scrap."""
    pieces, covered = tracking.layouts[0].keys(), freed & magnets
    lifted = {**dict.fromkeys(pieces & (freed - covered), 0), **without(tracking.lifted, *covered)}
    return replace(tracking, lifted=lifted, scrap=tracking.scrap.union(covered - pieces))


def recast(tracking: Tracking, places: Homes, seen: Set[Spot]) -> Tracking:
    """Scraps the pieces of planes that have no place, and finds pieces for those that have none."""
    gone, *others = (
        {spot for spot, piece in layout.items() if piece.plane not in places}
        for layout in tracking.layouts
    )
    cast = {piece.plane for piece in tracking.layouts[0].values()}
    new = {spot: Piece(plane) for plane, spot in places.items() if plane not in cast}
    if any(other != gone for other in others) or (tracking.layouts[0].keys() - gone) & set(new):
        raise Spill
    return replace(
        tracking,
        layouts=tuple({**without(layout, *gone), **new} for layout in tracking.layouts),
        lifted={**without(tracking.lifted, *gone), **dict.fromkeys(new.keys() - seen, 0)},
        loose=without(tracking.loose, *new),
        scrap=tracking.scrap.union(gone - tracking.lifted.keys())
        .intersection(seen)
        .difference(new),
    )


def owed_in_deck_order(tracking: Tracking, owed: Collection[PlaneId], homes: Homes) -> Tracking:
    """When a take-off is owed, whichever piece goes there from that deck is the one."""
    if len(tracking.layouts) > 1:
        return tracking
    layout = dict(tracking.layouts[0])
    for spot, piece in list(layout.items()):
        home = homes.get(piece.plane, spot)
        if piece.plane in owed and deck_of(spot) and not deck_of(home) and home in layout:
            other = layout[home].plane
            if deck_of(homes.get(other, home)) is deck_of(spot):
                layout[spot], layout[home] = Piece(other), piece
    return replace(tracking, layouts=(layout,))


def has_reached(tracking: Tracking, plane: PlaneId, home: Spot) -> bool:
    """Whether its piece is there, or further up the same deck."""
    return any(
        spot == home or (deck_of(home) and deck_of(spot) is deck_of(home) and spot[1] > home[1])
        for layout in tracking.layouts
        for spot, piece in layout.items()
        if piece.plane == plane and spot not in tracking.lifted
    )
