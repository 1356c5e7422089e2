"""Rules 10 to 14: points, and the four things that they buy."""

from carrier_strike.frozen.copies import replace
from carrier_strike.rules.charts import AIR
from carrier_strike.rules.pieces import HANGAR, SPACE_NAMES, DeckSpace, Ship
from carrier_strike.rules.position import Phase, Position
from carrier_strike.rules.refusal import Refusal, Rule
from carrier_strike.rules.steps import Advance, Flight, Fly, Land, Launch, Move, Roll
from carrier_strike.text.wording import count, listed

D6 = range(1, 7)


def choose_to_fly(position: Position, fly: Fly) -> Position:
    return replace(position, phase=Phase.ROLLING_POINTS)


def check_roll(position: Position, roll: Roll) -> None:
    if roll.points not in D6:
        raise Refusal(Rule.POINTS, f"the die shows 1 to 6, not {roll.points}")


def roll_points(position: Position, roll: Roll) -> Position:
    return replace(position, phase=Phase.FLYING, roll=roll.points, points=roll.points)


def cost(flight: Flight) -> int:
    return flight.at.distance(flight.to) if isinstance(flight, Move) else 1


def check_advance(position: Position, advance: Advance) -> None:
    ship, number = advance.space
    deck = position.own_carrier(ship, Rule.ADVANCE).deck
    if not deck[number]:
        where = "in the hangar" if number == HANGAR else f"on space {number}"
        raise Refusal(Rule.ADVANCE, f"there is no plane {where} of {ship}", [advance.space])
    if deck[ahead := _space_ahead(position, advance.space)]:
        raise Refusal(Rule.ADVANCE, f"space {ahead} of {ship} is taken", [DeckSpace(ship, ahead)])
    _check_points(position, advance, "an advance")


def _space_ahead(position: Position, space: DeckSpace) -> int:
    ship, number = space
    ahead = position.rules.charts.space_after("advance", SPACE_NAMES[number])
    if ahead is None:
        reason = f"the plane on space {number} of {ship} is at the front: it can only take off"
        raise Refusal(Rule.ADVANCE, reason, [space])
    return ahead


def advance(position: Position, advance: Advance) -> Position:
    ship, number = advance.space
    carrier = position.carriers[ship]
    ahead = _space_ahead(position, advance.space)
    carrier = carrier.holding(number, None).holding(ahead, carrier.deck[number])
    return replace(
        position, carriers={**position.carriers, ship: carrier}, points=position.points - 1
    )


def check_launch(position: Position, launch: Launch) -> None:
    ship, to = launch.ship, launch.to
    carrier = position.own_carrier(ship, Rule.TAKE_OFF)
    take_off_space(position, ship)
    if to not in (front := position.hull(ship).front):
        where = f"onto {listed(sorted(front), 'or')}" if front else "ahead, and it faces the edge"
        raise Refusal(Rule.TAKE_OFF, f"{to} is not a front hex: {ship} launches {where}", [to])
    if not position.is_free(to):
        raise Refusal(Rule.TAKE_OFF, position.why_not_free(to), [to])
    if launch.armed and not carrier.torpedoes:
        raise Refusal(Rule.TAKE_OFF, f"{ship} has no torpedoes left")
    _check_points(position, launch, "a take-off")


def take_off_space(position: Position, ship: Ship) -> int:
    """Where the plane stands that would take off."""
    spaces = position.rules.charts.take_off_spaces
    for number in spaces:
        if position.carriers[ship].deck[number]:
            return number
    where = f"on space {listed(spaces, 'or')} of {ship}" if spaces else f"that can leave {ship}"
    raise Refusal(Rule.TAKE_OFF, f"there is no plane {where}", [DeckSpace(ship, n) for n in spaces])


def launch(position: Position, launch: Launch) -> Position:
    carrier = position.carriers[launch.ship]
    space = take_off_space(position, launch.ship)
    plane = carrier.deck[space]
    assert plane
    carrier = replace(carrier.holding(space, None), torpedoes=carrier.torpedoes - launch.armed)
    return replace(
        position,
        carriers={**position.carriers, launch.ship: carrier},
        planes={**position.planes, launch.to: replace(plane, armed=launch.armed)},
        points=position.points - 1,
    )


def check_in_the_air(position: Position, event: str, rule: Rule) -> None:
    if not position.rules.charts.plane_allows(event, AIR):
        raise Refusal(rule, f"a plane in the air cannot {event}")


def check_move(position: Position, move: Move) -> None:
    position.own_plane_at(move.at, Rule.MOVE)
    check_in_the_air(position, "move", Rule.MOVE)
    if not position.is_free(move.to):
        reason = f"a plane must stop on a free hex, and {position.why_not_free(move.to)}"
        raise Refusal(Rule.MOVE, reason, [move.to])
    _check_points(position, move, f"{move.at} to {move.to}")


def move(position: Position, move: Move) -> Position:
    planes = {**position.planes_without(move.at), move.to: position.planes[move.at]}
    return replace(position, planes=planes, points=position.points - cost(move))


def check_land(position: Position, land: Land) -> None:
    at, ship = land.at, land.ship
    plane = position.own_plane_at(at, Rule.LAND)
    carrier = position.own_carrier(ship, Rule.LAND)
    if at not in (rear := position.hull(ship).rear):
        where = f"from {listed(sorted(rear), 'or')}" if rear else "from astern, off the board"
        raise Refusal(Rule.LAND, f"{at} is not a rear hex: planes land on {ship} {where}", [at])
    if carrier.deck[space := _landing_space(position)]:
        raise Refusal(Rule.LAND, f"space {space} of {ship} is taken", [DeckSpace(ship, space)])
    position.check_deck(plane, ship)
    _check_points(position, land, "a landing")


def _landing_space(position: Position) -> int:
    space = position.rules.charts.space_after("land", AIR)
    if space is None:
        raise Refusal(Rule.LAND, "a plane in the air cannot land")
    return space


def land(position: Position, land: Land) -> Position:
    plane, carrier = position.planes[land.at], position.carriers[land.ship]
    carrier = replace(
        carrier.holding(_landing_space(position), replace(plane, armed=False)),
        torpedoes=carrier.torpedoes + plane.armed,
    )
    return replace(
        position,
        carriers={**position.carriers, land.ship: carrier},
        planes=position.planes_without(land.at),
        points=position.points - 1,
    )


def _check_points(position: Position, flight: Flight, what: str) -> None:
    if cost(flight) > position.points:
        left = f"only {position.points}" if position.points else "none"
        raise Refusal(Rule.POINTS, f"{what} costs {count(cost(flight), 'point')}, with {left} left")
