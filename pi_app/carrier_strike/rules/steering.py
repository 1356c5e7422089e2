"""Rules 7 to 9: a steering turn."""

from functools import partial

from carrier_strike.frozen.copies import replace
from carrier_strike.rules.news import Blocked
from carrier_strike.rules.pieces import Hull, Ship
from carrier_strike.rules.position import Phase, Position
from carrier_strike.rules.refusal import Refusal, Rule, passes
from carrier_strike.rules.steps import DieFace, Helm, HelmRoll, Veer, Way
from carrier_strike.rules.torpedoes import settle_hits
from carrier_strike.rules.turn_end import end_turn
from carrier_strike.text.wording import listed


def check_helm(position: Position, helm: Helm) -> None:
    position.own_carrier(helm.ship, Rule.WHICH_CARRIER)


def take_helm(position: Position, helm: Helm) -> Position:
    return replace(position, phase=Phase.ROLLING_HELM, helm=helm.ship)


def roll_helm(position: Position, roll: HelmRoll) -> Position:
    if roll.face is DieFace.TURN:
        return replace(position, phase=Phase.VEERING)
    return _sail(position, way_ahead(position, _at_helm(position)))


def check_veer(position: Position, veer: Veer) -> None:
    ship = _at_helm(position)
    free = free_ways(position, ship)
    if veer.way is None and free:
        raise Refusal(Rule.TURN_DIE, f"on a T, {ship} must turn {listed(free, 'or')}")
    if veer.way is not None and veer.way not in free:
        _check_answers(position, ship, DieFace.TURN)
        hull = position.hull(ship).turned(veer.way.sixths_clockwise)
        at = next(at for at in hull.hexes if at != hull.at and not position.is_free(at))
        obstacle = position.why_not_free(at) if at.on_board else "it would leave the board"
        raise Refusal(Rule.TURN_DIE, f"{ship} cannot turn {veer.way}: {obstacle}", [at])


def veer(position: Position, veer: Veer) -> Position:
    return _sail(position, free_ways(position, _at_helm(position))[veer.way] if veer.way else None)


def way_ahead(position: Position, ship: Ship) -> Hull | None:
    """Where an F would take the carrier, unless it is blocked."""
    hull = position.hull(ship).ahead()
    moves = _answers(position, ship, DieFace.FORWARD) and _has_room(position, ship, hull)
    return hull if moves else None


def free_ways(position: Position, ship: Ship) -> dict[Way, Hull]:
    """Where a T could take the carrier."""
    if not _answers(position, ship, DieFace.TURN):
        return {}
    turned = {way: position.hull(ship).turned(way.sixths_clockwise) for way in Way}
    return {way: hull for way, hull in turned.items() if _has_room(position, ship, hull)}


def _check_answers(position: Position, ship: Ship, face: DieFace) -> None:
    for module in position.rules.modules:
        module.check_helm(position.carriers[ship], face)


def _answers(position: Position, ship: Ship, face: DieFace) -> bool:
    return not position.rules.modules or passes(partial(_check_answers, position, ship, face))


def _has_room(position: Position, ship: Ship, hull: Hull) -> bool:
    return all(position.is_free(at) or position.hulls.get(at) is ship for at in hull.hexes)


def _at_helm(position: Position) -> Ship:
    assert position.helm
    return position.helm


def _sail(position: Position, hull: Hull | None) -> Position:
    ship = _at_helm(position)
    if hull is None:
        return end_turn(position.reporting(Blocked(ship)))
    moved = position.with_carrier(replace(position.carriers[ship], hull=hull))
    return end_turn(settle_hits(moved))
