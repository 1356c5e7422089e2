"""On one deck identity follows order: the foremost plane takes off, and none overtakes."""

from collections.abc import Mapping

from carrier_strike.rules.pieces import HANGAR, DeckSpace, PlaneId, Ship, Spot
from carrier_strike.rules.position import Position
from carrier_strike.sensing.tracking import Layout, Piece, deck_of

Homes = Mapping[PlaneId, Spot]
"""Where the game has each plane."""


def homes_in(position: Position) -> dict[PlaneId, Spot]:
    return {plane.id: spot for spot, plane in position.standing.items()}


def in_deck_order(layout: Layout, homes: Homes) -> dict[Spot, Piece]:
    """Renames the pieces so that none has overtaken another. Homeless ones are left as they are."""
    named = dict(layout)
    homed = {spot: homes[piece.plane] for spot, piece in layout.items() if piece.plane in homes}
    astray = [(spot, home) for spot, home in homed.items() if spot != home]
    on_decks = {spot: spot.ship for spot in homed if isinstance(spot, DeckSpace)}
    from_decks = {spot: home.ship for spot, home in homed.items() if isinstance(home, DeckSpace)}
    staying: dict[Ship, list[PlaneId]] = {}
    for ship in {ship for pair in astray for spot in pair if (ship := deck_of(spot))}:
        own = sorted(
            (s for s, its in from_decks.items() if its is ship), key=lambda s: -homed[s][1]
        )
        queue = [layout[spot].plane for spot in own]
        gone = sorted((s for s in own if deck_of(s) is not ship), key=lambda s: layout[s].since)
        for spot, plane in zip(gone, queue, strict=False):
            named[spot] = layout[spot]._replace(plane=plane)
        staying[ship] = queue[len(gone) :]
    for ship, queue in staying.items():
        spaces = sorted((s for s, its in on_decks.items() if its is ship), key=lambda s: -s[1])
        landed = [named[s] for s in spaces if deck_of(homed[s]) is not ship]
        pieces = [*map(Piece, queue), *sorted(landed, key=lambda piece: piece.since)]
        if queue and homes[queue[-1]][1] == HANGAR:
            # Landings come in ahead of the hangar, so here only the hand can tell the order.
            rearmost = max(n for n, s in enumerate(spaces) if deck_of(homed[s]) is ship)
            pieces.insert(rearmost, pieces.pop(len(queue) - 1))
        if any(_is_behind(s, homes[piece.plane]) for s, piece in zip(spaces, pieces, strict=True)):
            # Nothing moves backward, so the foremost can only have flown round and landed again.
            pieces = [*pieces[1:], pieces[0]]
        named.update(zip(spaces, pieces, strict=True))
    return named


def is_renamed(handled: Layout, named: Layout) -> bool:
    return any(spot in named and named[spot].plane != each.plane for spot, each in handled.items())


def _is_behind(spot: Spot, home: Spot) -> bool:
    return isinstance(home, DeckSpace) and deck_of(spot) is home.ship and spot[1] < home.number
