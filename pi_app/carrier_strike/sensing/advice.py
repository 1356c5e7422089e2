"""Why the planes cannot stand as they do, and the one move that comes next in putting it right."""

from collections.abc import Sequence

from carrier_strike.frozen.copies import replace
from carrier_strike.rules.pieces import FRONT, REAR, DeckSpace, Spot
from carrier_strike.rules.play import apply, wrong_moment
from carrier_strike.rules.position import Phase
from carrier_strike.rules.refusal import Refusal, Rule
from carrier_strike.rules.sea import SEA, Hex
from carrier_strike.sensing import guidance
from carrier_strike.sensing.flight_plan import NO_WAY, FlightPlanner
from carrier_strike.sensing.guidance import Mismatch
from carrier_strike.sensing.tracking import Layout, deck_of
from carrier_strike.text.wording import count


def put_back(
    refusal: Refusal, planner: FlightPlanner, handled: Layout, first: Sequence[Spot]
) -> Mismatch:
    """Names an empty sensor, and always gets nearer to the last commit, so advice cannot circle.

    `handled` has each piece as the hand moved it, not in deck order. `first` are the suspects.
    """
    homes = {spot: planner.homes.get(piece.plane, spot) for spot, piece in handled.items()}
    astray = [spot for spot in (*first, *homes) if homes[spot] != spot]
    for spot in astray:
        chain = [spot]
        while homes.get(chain[-1], spot) != spot:
            chain.append(homes[chain[-1]])
        if chain[-1] not in handled:
            # On one deck only the order counts, so the gap that others have left will do as well.
            decks = {deck_of(link) for link in chain[1:]}
            one_deck = len(decks) == 1 and None not in decks and deck_of(spot) not in decks
            return guidance.put_back(refusal, spot if one_deck else chain[-2], chain[-1])
    spot = min(
        astray, key=lambda spot: bool(deck_of(spot)) and deck_of(spot) is deck_of(homes[spot])
    )
    near = spot if isinstance(spot, Hex) else planner.position.hull(spot.ship).at
    free = (at for at in SEA if at not in handled and planner.position.is_free(at))
    return guidance.put_aside(refusal, spot, min(free, key=near.distance))


def why_not(planner: FlightPlanner, layout: Layout, spot: Spot) -> Refusal:
    """The rule that best explains why no plan takes a plane to `spot`."""
    base, goals = planner.position, planner.goals(layout)
    home, least = planner.homes[layout[spot].plane], planner.least_total(goals)
    if base.phase is not Phase.FLYING:
        return wrong_moment(base)
    if isinstance(spot, DeckSpace):
        if spot.ship not in planner.rears:
            return Refusal(Rule.LAND, f"{base.turn.called}'s planes cannot land on {spot.ship}")
        if deck_of(home) is spot.ship and (spot.number < home[1] or least > 2 * FRONT):
            return Refusal(Rule.ADVANCE, "nothing moves backward on a deck")
        if spot.number < REAR:
            return Refusal(Rule.LAND, "a plane lands on space 1, not in the hangar")
        if deck_of(home) is not spot.ship and not planner.rears[spot.ship]:
            return Refusal(Rule.LAND, f"no rear hex of {spot.ship} is free")
    if isinstance(home, DeckSpace) and least >= NO_WAY and not planner.fronts[home.ship]:
        return Refusal(Rule.TAKE_OFF, f"no front hex of {home.ship} is free")
    if base.points < least < NO_WAY:
        return Refusal(
            Rule.POINTS, f"that costs {count(least, 'point')}, and you have {base.points}"
        )
    if refusal := _refused_by_a_module(planner, layout):
        return refusal
    if planner.plan(goals):
        return Refusal(Rule.TAKE_OFF, "a plane is marked with a torpedo that it cannot have taken")
    return Refusal(Rule.POINTS, f"that cannot be done with {count(base.points, 'point')}")


def _refused_by_a_module(planner: FlightPlanner, layout: Layout) -> Refusal | None:
    position = planner.position
    if not position.rules.modules:
        return None
    plain = FlightPlanner(replace(position, rules=replace(position.rules, modules=())))
    plan = plain.plan_for(layout)
    try:
        for flight in plan.flights if plan else ():
            position = apply(position, flight)
    except Refusal as refusal:
        return refusal
    return None
