"""Where a lifted plane could be put down."""

from carrier_strike.frozen.remembering import remembered
from carrier_strike.rules.pieces import FRONT, HANGAR, REAR, DeckSpace, PlaneId, Spot
from carrier_strike.rules.position import Phase, Position
from carrier_strike.rules.sea import Hex, within
from carrier_strike.sensing.deck_order import in_deck_order, is_renamed
from carrier_strike.sensing.flight_plan import FlightPlanner, Goals, marks_in, planner_for
from carrier_strike.sensing.reading import Reading
from carrier_strike.sensing.tracking import Layout, Piece, deck_of, moved

_SOMEWHERE = Hex(-9, -9)
_LAST = 10**9
_SIDESTEP = 2


def reach(reading: Reading, spot: Spot, *, drawn: bool = False) -> frozenset[Spot]:
    """Every place where the piece from `spot` would make the turn's moves legal.

    A magnet may stand in for the plane ahead of it on a deck. A `drawn` piece is only itself.
    """
    base, layout = reading.base, reading.layout
    if not layout or base.phase is not Phase.FLYING or layout[spot].plane.side is not base.turn:
        return frozenset()
    return frozenset(_reach(base, tuple(layout.items()), spot, drawn))


@remembered
def _reach(
    base: Position, pieces: tuple[tuple[Spot, Piece], ...], spot: Spot, drawn: bool
) -> set[Spot]:
    planner, layout = planner_for(base), dict(pieces)

    def put(to: Spot) -> Layout:
        return in_deck_order(moved(layout, [(spot, to)], _LAST), planner.homes)

    def overtakes(to: Spot) -> bool:
        return drawn and is_renamed(moved(layout, [(spot, to)], _LAST), put(to))

    home = planner.homes[layout[spot].plane]
    start = DeckSpace(home.ship, FRONT) if isinstance(home, DeckSpace) else home
    decks = [
        ship
        for ship in planner.rears
        if ship in (deck_of(home), deck_of(spot))
        or planner.least_cost(start, DeckSpace(ship, REAR)) <= base.points
    ]
    spaces = [DeckSpace(ship, n) for ship in decks for n in range(HANGAR, FRONT + 1)]
    places: set[Spot] = {
        space
        for space in spaces
        if space == spot or space not in layout
        if not overtakes(space) and planner.plan_for(put(space))
    }
    return places if overtakes(_SOMEWHERE) else places.union(_hexes(planner, put(_SOMEWHERE)))


def _hexes(planner: FlightPlanner, layout: Layout) -> list[Hex]:
    base, plane = planner.position, layout[_SOMEWHERE].plane
    goals, marks = planner.goals(layout), marks_in(layout)
    others = {other: goal for other, goal in goals.items() if other != plane}
    spare, home = base.points - planner.least_total(others), planner.homes[plane]
    if isinstance(home, DeckSpace):
        starts, spare = planner.fronts[home.ship], spare - (FRONT - home.number + 1)
    else:
        starts = [home]
    near = {at for start in starts for at in within(start, max(spare, -1))}
    free = [at for at in near if at not in layout and at not in base.hulls]
    if any(planner.must_relaunch(*marked) for marked in marks.items()):
        return [at for at in free if planner.plan({**others, plane: at}, marks)]
    gates = planner.gates(goals)
    origins = {planner.homes[other] for other in others}
    # A module may forbid a take-off that nothing is in the way of.
    clear = [] if base.rules.modules else _clear_starts(planner, plane, others, starts)

    # A search for each hex would be too slow. Away from gates and other planes' places, hexes with
    # the same points to spare by each way in are alike, so one search answers for them all.
    verdicts: dict[object, bool] = {}

    def is_legal(at: Hex) -> bool:
        special = at in origins or at in gates
        if not special and any(at.distance(start) <= spare for start in clear):
            return True
        kind = (
            at
            if special
            else tuple(min(max(spare - at.distance(s), -1), _SIDESTEP) for s in starts)
        )
        if kind not in verdicts:
            verdicts[kind] = bool(planner.plan({**others, plane: at}, marks))
        return verdicts[kind]

    return list(filter(is_legal, free))


def _clear_starts(
    planner: FlightPlanner, plane: PlaneId, others: Goals, starts: list[Hex]
) -> list[Hex]:
    """The ways in that no other plane touches, provided that the others are not in each other's."""
    homes = planner.homes
    origins = {homes[other] for other in (plane, *others)}
    arrivals = {
        goal for other, goal in others.items() if goal != homes[other] and not deck_of(goal)
    }
    gates = planner.gates(others)
    if arrivals & origins or gates & origins or gates & arrivals:
        return []
    return [at for at in starts if at == homes[plane] or at not in origins | arrivals]
