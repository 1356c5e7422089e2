"""What each side has sighted under rule 29, and the position as it therefore knows it."""

from collections.abc import Collection

from carrier_strike.frozen.copies import replace
from carrier_strike.rules.counters import Counter, On
from carrier_strike.rules.news import Blocked, Ditched, Jettisoned, Missed, News, Report
from carrier_strike.rules.pieces import Carrier, Hull, Plane, Side, Torpedo
from carrier_strike.rules.position import Ledger, Phase, Position
from carrier_strike.rules.sea import HEADINGS, SEA, Heading, Hex

# All of these say what the enemy knows of a piece, so its owner must not see them.
PLANE_SEEN = Counter("sighted", On.PLANE, (False, True), False)
TORPEDO_SEEN = Counter("sighted", On.TORPEDO, (False, True), False)
REPORTED_AT: Counter[Hex | None] = Counter("reported-at", On.CARRIER, SEA, None)
REPORTED_HEADING = Counter("reported-heading", On.CARRIER, HEADINGS, Heading.N)
REPORTED_TURN = Counter("reported-turn", On.CARRIER, range(10**6), 0)
REPORT = (REPORTED_AT, REPORTED_HEADING, REPORTED_TURN)


def reported(carrier: Carrier) -> Hull | None:
    at = REPORTED_AT.of(carrier)
    return Hull(at, REPORTED_HEADING.of(carrier)) if at and not carrier.sunk else None


def with_report(carrier: Carrier, hull: Hull, turn: int) -> Carrier:
    carrier = REPORTED_HEADING.set(REPORTED_AT.set(carrier, hull.at), hull.heading)
    return REPORTED_TURN.set(carrier, turn)


def as_known(position: Position, sides: Collection[Side]) -> Position:
    """With no side, it is what may be shown to both at once."""
    if position.result or all(side in sides for side in Side):
        return position
    planes = {
        at: known
        for at, plane in sorted(position.planes.items())
        if (known := _plane(plane, sides))
    }
    carriers = {
        ship: _carrier(position, each, sides, planes) for ship, each in position.carriers.items()
    }
    position = replace(
        position,
        carriers=carriers,
        planes=planes,
        torpedoes=tuple(filter(None, (_torpedo(each, sides) for each in position.torpedoes))),
        news=tuple(item for item in position.news if _witness(item) in (None, *sides)),
        ledger=Ledger(position.counters),
    )
    return _with_the_turn_as_known(position, sides)


def _carrier(
    position: Position, carrier: Carrier, sides: Collection[Side], planes: Collection[Hex]
) -> Carrier:
    if carrier.ship.side in sides:
        for counter in REPORT:
            carrier = counter.reset(carrier)
        return carrier
    known = {each.name for each in position.rules.counters if each.common_knowledge}
    known.update(each.name for each in REPORT if sides)
    counters = tuple(each for each in carrier.counters if each[0] in known)
    hull = reported(carrier) if sides else None
    # No hull can lie where a plane is seen, or off the board.
    if hull and not all(at.on_board and at not in planes for at in hull.hexes):
        hull = None
    return Carrier(carrier.ship, hull, carrier.hits, 0, counters=counters, hidden=not carrier.sunk)


def _plane(plane: Plane, sides: Collection[Side]) -> Plane | None:
    if plane.side in sides:
        return PLANE_SEEN.reset(plane)
    return plane if sides and PLANE_SEEN.of(plane) else None


def _torpedo(torpedo: Torpedo, sides: Collection[Side]) -> Torpedo | None:
    if torpedo.side in sides:
        return TORPEDO_SEEN.reset(torpedo)
    seen = sides and TORPEDO_SEEN.of(torpedo)
    return replace(torpedo, dropped_at=torpedo.at, plane=None) if seen else None


def _witness(item: News | Report) -> Side | None:
    """The only side that learns of it, unless both do."""
    match item:
        case Report(side=side):
            return side
        case Missed(torpedo):
            return torpedo.side
        case Blocked(ship):
            return ship.side
        case Jettisoned(plane) | Ditched(plane):
            return plane.side
    return None


def _with_the_turn_as_known(position: Position, sides: Collection[Side]) -> Position:
    """To the other side, a turn has no parts but its dogfights."""
    returning = position.returning
    if returning and returning.plane.side in sides:
        returning = replace(returning, plane=PLANE_SEEN.reset(returning.plane))
        position = replace(position, returning=returning)
    elif returning:
        position = replace(position, returning=None)
    if position.turn in sides or position.phase is Phase.SETTING_UP:
        return position
    phase = position.phase if position.dogfight or position.returning else Phase.CHOOSING
    return replace(position, phase=phase, roll=0, points=0, helm=None)
