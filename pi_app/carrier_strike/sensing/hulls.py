"""What the hull magnets show: a carrier named, steered or placed."""

from collections.abc import Iterator

from carrier_strike.rules.pieces import Hull, Ship, Side, Spot
from carrier_strike.rules.position import Position
from carrier_strike.rules.sea import HEADINGS, Heading, Hex
from carrier_strike.rules.steering import free_ways, way_ahead
from carrier_strike.rules.steps import Way
from carrier_strike.sensing.board import Board


def steering_room(position: Position, ship: Ship) -> frozenset[Spot]:
    """The hexes that the carrier covers, or could after one roll."""
    hulls = [position.hull(ship), way_ahead(position, ship), *free_ways(position, ship).values()]
    return frozenset(at for hull in hulls if hull for at in hull.hexes)


def shows(board: Board, ship: Ship, hull: Hull) -> bool:
    """Whether the carrier's magnets have left their place, and lie exactly on that hull."""
    room = steering_room(board.position, ship) - board.masked
    sensed = board.magnets & room
    return sensed == room.intersection(hull.hexes) and sensed != room & board.expected


def shown_way(board: Board, ship: Ship) -> Way | None:
    ways = free_ways(board.position, ship)
    return next((way for way, hull in ways.items() if shows(board, ship, hull)), None)


def lines_of_three(board: Board, side: Side) -> Iterator[Hull]:
    """Hulls that the magnets in a side's home rows could be. Each faces away from its own edge."""
    home = {at for at in board.seen if isinstance(at, Hex) and at.row in side.home_rows}
    north = (Heading.N, Heading.NE, Heading.NW)
    outward = [heading for heading in HEADINGS if (heading in north) == (side is Side.RED)]
    for at in sorted(home):
        for heading in outward:
            if at.step(heading) in home and at.step(heading.opposite) in home:
                yield Hull(at, heading)
