"""The slips that a coach warns of. Each has a remedy, and a hint takes it, so the two agree."""

from dataclasses import replace

from carrier_strike.captain.evaluation.odds import danger
from carrier_strike.captain.model.knowledge import after_flights
from carrier_strike.rules.pieces import FRONT, REAR, DeckSpace, Ship
from carrier_strike.rules.play import allows
from carrier_strike.rules.position import Position
from carrier_strike.rules.steps import Advance, Drop, Fight, Flight, Launch
from carrier_strike.rules.torpedoes import track
from carrier_strike.rules.turn_end import end_turn

COSTLY = 0.1
"""A slip is worth a warning if it adds this much to the chance of a hit."""


def risk(before: Position, after: Position, ship: Ship) -> float:
    if after.carriers[ship].hits > before.carriers[ship].hits:
        return 1.0
    return 0.0 if after.result else danger(replace(after, news=()), ship)


def soonest_hits(view: Position) -> list[tuple[int, Ship]]:
    """In how many turns each torpedo on course for an own carrier strikes, soonest first."""
    runs = (track(view, torpedo) for torpedo in view.torpedoes)
    return sorted((run.turns, run.target) for run in runs if run.target in view.turn.carriers)


def must_dodge(view: Position) -> Ship | None:
    """The carrier that a turn of flying would leave in much more danger."""
    if not view.torpedoes:
        return None
    later, own = end_turn(view), [carrier.ship for carrier in view.afloat(view.turn)]
    added, ship = max((risk(view, later, ship) - danger(view, ship), ship) for ship in own)
    return ship if added >= COSTLY else None


def rescue(view: Position) -> tuple[Flight, ...]:
    """Gets a plane off a deck that will be hit before the side's next turn."""
    doomed = (ship for turns, ship in soonest_hits(view) if turns <= 2)
    return next(filter(None, (_take_off(view, ship) for ship in doomed)), ())


def room_making(view: Position, attack: Drop | Fight) -> tuple[Flight, ...]:
    """Frees a space 1 for the attacker, if none is free and the points allow it."""
    side, plane = view.turn, view.planes[attack.at]
    if view.room_to_return(side, plane):
        return ()
    ways = []
    for carrier in view.afloat(side):
        ship = carrier.ship
        gap = next((n for n in range(REAR, FRONT + 1) if not carrier.deck[n]), None)
        first = () if gap else _take_off(view, ship)
        flights = (*first, *(Advance(DeckSpace(ship, n)) for n in range((gap or FRONT) - 1, 0, -1)))
        after = after_flights(view, flights)
        if after and after.room_to_return(side, plane) and allows(after, attack):
            ways.append(flights)
    return min(ways, key=len, default=())


def _take_off(view: Position, ship: Ship) -> tuple[Flight, ...]:
    carrier = view.carriers[ship]
    foremost = max((n for n, plane in enumerate(carrier.deck) if plane), default=None)
    if foremost is None or not carrier.hull:
        return ()
    advances: list[Flight] = [Advance(DeckSpace(ship, n)) for n in range(foremost, FRONT)]
    for to in carrier.hull.front:
        way: tuple[Flight, ...] = (*advances, Launch(ship, to, carrier.torpedoes > 0))
        if after_flights(view, way):
            return way
    return ()
