"""Rule 22: the flight home after a drop or a won dogfight."""

from carrier_strike.frozen.copies import replace
from carrier_strike.rules.charts import RETURNING
from carrier_strike.rules.news import Ditched
from carrier_strike.rules.owed import awaited
from carrier_strike.rules.pieces import DeckSpace
from carrier_strike.rules.position import Phase, Position, Returning
from carrier_strike.rules.refusal import Refusal, Rule
from carrier_strike.rules.sea import Hex
from carrier_strike.rules.steps import Return


def head_home(position: Position, at: Hex) -> Position:
    plane = replace(position.planes[at], armed=False)
    position = replace(position, planes=position.planes_without(at))
    if not position.room_to_return(plane.side, plane):
        return replace(position.reporting(Ditched(plane.id, at)), phase=Phase.FLYING)
    return replace(position, phase=Phase.RESOLVING, returning=Returning(plane, at))


def check_return(position: Position, home: Return) -> None:
    if not position.returning:
        raise Refusal(Rule.ORDER, awaited(position).reason)
    carrier = position.own_carrier(home.ship, Rule.RETURN, position.returning.plane.side)
    if carrier.deck[space := _home_space(position)]:
        reason = f"space {space} of {home.ship} is taken"
        raise Refusal(Rule.RETURN, reason, [DeckSpace(home.ship, space)])
    position.check_deck(position.returning.plane, home.ship)


def come_home(position: Position, home: Return) -> Position:
    assert position.returning
    carrier = position.carriers[home.ship].holding(_home_space(position), position.returning.plane)
    return replace(position.with_carrier(carrier), phase=Phase.FLYING, returning=None)


def _home_space(position: Position) -> int:
    space = position.rules.charts.space_after("come_home", RETURNING)
    if space is None:
        raise Refusal(Rule.RETURN, "a plane that has attacked cannot come home")
    return space
