"""Rules 4 and 5: dealing ranks and placing carriers."""

from carrier_strike.frozen.copies import replace
from carrier_strike.rules.pieces import FRONT, Plane, PlaneId, Ship, Side
from carrier_strike.rules.position import Phase, Position
from carrier_strike.rules.refusal import Refusal, Rule
from carrier_strike.rules.steps import First, Place, Ranks


def check_first(position: Position, first: First) -> None:
    if position.turn_number > 1:
        raise Refusal(Rule.ORDER, "the game has begun, so it is too late to say who starts")


def choose_first(position: Position, first: First) -> Position:
    return replace(position, turn=first.side)


def has_dealt(position: Position, side: Side) -> bool:
    return bool(position.carriers[side.carriers[0]].aboard)


def check_ranks(position: Position, deal: Ranks) -> None:
    if has_dealt(position, deal.side):
        raise Refusal(Rule.RANKS, f"{deal.side.called} has already dealt its ranks")
    if tuple(sorted(deal.ranks)) != position.rules.ranks:
        fleet = " ".join(map(str, position.rules.ranks))
        raise Refusal(Rule.RANKS, f"a side's ranks are {fleet}, in any order")


def deal_ranks(position: Position, deal: Ranks) -> Position:
    planes = [Plane(PlaneId(deal.side, number), rank) for number, rank in enumerate(deal.ranks)]
    each = len(planes) // 2
    for ship, share in zip(deal.side.carriers, (planes[:each], planes[each:]), strict=True):
        deck = (*[None] * (FRONT + 1 - each), *share)
        position = position.with_carrier(replace(position.carriers[ship], deck=deck))
    return _begin_if_ready(position)


def check_place(position: Position, place: Place) -> None:
    if position.carriers[place.ship].hull:
        raise Refusal(Rule.PLACING, f"{place.ship} has already been placed")
    rows = place.ship.side.home_rows
    for at in place.hull.hexes:
        if not at.on_board:
            raise Refusal(Rule.PLACING, f"{place.ship} would stick out past the edge of the board")
        if at.row not in rows:
            reason = f"{place.ship} must lie wholly in rows {rows[0]} to {rows[-1]}, not on {at}"
            raise Refusal(Rule.PLACING, reason, [at])
        if not position.is_free(at):
            raise Refusal(Rule.PLACING, position.why_not_free(at), [at])


def place_carrier(position: Position, place: Place) -> Position:
    placed = replace(position.carriers[place.ship], hull=place.hull)
    return _begin_if_ready(position.with_carrier(placed))


def is_set_up(position: Position, side: Side) -> bool:
    return has_dealt(position, side) and not unplaced(position, side)


def unplaced(position: Position, side: Side) -> list[Ship]:
    return [ship for ship in side.carriers if not position.carriers[ship].hull]


def _begin_if_ready(position: Position) -> Position:
    return replace(position, phase=Phase.CHOOSING) if position.all_set_up else position
