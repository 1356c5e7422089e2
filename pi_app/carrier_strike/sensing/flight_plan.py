"""Finds the legal sequence of fewest points that takes each plane to where it now stands."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from carrier_strike.frozen.remembering import remembered
from carrier_strike.rules.pieces import FRONT, REAR, DeckSpace, PlaneId, Spot
from carrier_strike.rules.play import apply
from carrier_strike.rules.position import Position
from carrier_strike.rules.refusal import Refusal
from carrier_strike.rules.sea import Hex, within
from carrier_strike.rules.steps import Advance, Flight, Land, Launch, Move
from carrier_strike.sensing.deck_order import homes_in
from carrier_strike.sensing.tracking import ArmedMark, Layout, deck_of

NO_WAY = 1000
FARTHEST_SIDESTEP = 3
"""A plane that only makes way never needs more: the other needs the rest of the six points."""

Goals = Mapping[PlaneId, Spot]
Marks = Mapping[PlaneId, ArmedMark]


@dataclass(frozen=True)
class FlightPlan:
    flights: tuple[Flight, ...]
    position: Position
    """What they lead to."""


class FlightPlanner:
    """Plans for the side on turn. The rules judge every flight that it tries."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.homes = homes_in(position)
        self._costs: dict[tuple[Spot, Spot], int] = {}
        self._flown: dict[tuple[Flight, ...], FlightPlan | None] = {}
        own = [carrier.ship for carrier in position.afloat(position.turn) if carrier.hull]
        self.fronts = {ship: self._open(position.hull(ship).front) for ship in own}
        self.rears = {ship: self._open(position.hull(ship).rear) for ship in own}

    def _open(self, hexes: tuple[Hex, ...]) -> list[Hex]:
        """Those that are free, or that an own plane could leave."""
        position = self.position
        own = {at for at, plane in position.planes.items() if plane.side is position.turn}
        return [at for at in hexes if at in own or position.is_free(at)]

    def extended(self, plan: FlightPlan, flight: Flight) -> FlightPlan | None:
        """None if the rules refuse it. A turn's searches try the same first flights many times."""
        flights = (*plan.flights, flight)
        if flights not in self._flown:
            try:
                self._flown[flights] = FlightPlan(flights, apply(plan.position, flight))
            except Refusal:
                self._flown[flights] = None
        return self._flown[flights]

    def least_cost(self, at: Spot, goal: Spot) -> int:
        """The points needed if no own plane were in the way."""
        if (least := self._costs.get((at, goal))) is None:
            least = self._costs[at, goal] = self._least_cost(at, goal)
        return least

    def _least_cost(self, at: Spot, goal: Spot) -> int:
        if isinstance(at, DeckSpace):
            if isinstance(goal, DeckSpace) and goal.ship is at.ship and goal.number >= at.number:
                return goal.number - at.number
            onward = [self.least_cost(front, goal) for front in self.fronts[at.ship]]
            return FRONT - at.number + 1 + min(onward, default=NO_WAY)
        if isinstance(goal, Hex):
            return at.distance(goal)
        rears = self.rears.get(goal.ship, []) if goal.number >= REAR else []
        return min(map(at.distance, rears), default=NO_WAY) + goal.number

    def least_total(self, goals: Goals) -> int:
        return sum(self.least_cost(self.homes[plane], goal) for plane, goal in goals.items())

    def gates(self, goals: Goals) -> set[Hex]:
        """The front and rear hexes that these journeys may need."""
        gates: set[Hex] = set()
        for plane, goal in goals.items():
            home = self.homes[plane]
            leaves, lands = deck_of(home), deck_of(goal)
            if leaves is not lands or (leaves and goal[1] < home[1]):
                gates.update(self.fronts.get(leaves, []) if leaves else [])
                gates.update(self.rears.get(lands, []) if lands else [])
        return gates

    def goals(self, layout: Layout) -> Goals:
        """Where each plane of the side on turn stands."""
        return {
            piece.plane: spot
            for spot, piece in layout.items()
            if piece.plane.side is self.position.turn and piece.plane in self.homes
        }

    def plan_for(self, layout: Layout) -> FlightPlan | None:
        return self.plan(self.goals(layout), marks_in(layout))

    def plan(self, goals: Goals, marks: Marks | None = None) -> FlightPlan | None:
        marks = marks or {}
        for plane, mark in marks.items():
            if self.must_relaunch(plane, mark):
                return self._through_a_deck(plane, goals, marks)
        least = self.least_total(goals)
        if least > self.position.points:
            return None
        search = _Search(self, goals, {plane for plane, mark in marks.items() if mark.armed})
        for slack in range(self.position.points - least + 1):
            if found := search.run(slack):
                return found
        return None

    def must_relaunch(self, plane: PlaneId, mark: ArmedMark) -> bool:
        """A plane that began in the air can only gain or lose a torpedo by landing."""
        home = self.homes.get(plane)
        return isinstance(home, Hex) and self.position.planes[home].armed != mark.armed

    def _through_a_deck(self, plane: PlaneId, goals: Goals, marks: Marks) -> FlightPlan | None:
        """That takes five points, so the others have one flight at most, before it or after."""
        front = DeckSpace(marks[plane].ship, FRONT)
        others = {other: mark for other, mark in marks.items() if other != plane}
        for meanwhile in ({other: self.homes[other] for other in goals}, goals):
            if (before := self.plan({**meanwhile, plane: front}, others)) and (
                after := FlightPlanner(before.position).plan(goals, marks)
            ):
                return FlightPlan((*before.flights, *after.flights), after.position)
        return None


planner_for = remembered(FlightPlanner)


def marks_in(layout: Layout) -> Marks:
    return {piece.plane: piece.mark for piece in layout.values() if piece.mark}


class _Search:
    """Depth first, spending at most `slack` points more than the least conceivable."""

    def __init__(self, planner: FlightPlanner, goals: Goals, armed: Collection[PlaneId]) -> None:
        self._planner, self._goals, self._armed = planner, goals, armed
        homes = planner.homes
        self._wanted: set[Spot] = {goal for plane, goal in goals.items() if goal != homes[plane]}
        self._gates = planner.gates(goals)
        self._start = {
            plane: homes[plane]
            for plane in sorted(goals, key=lambda plane: _turn_to_go(homes[plane]))
        }
        self._failed: dict[tuple[Spot, ...], int] = {}

    def run(self, slack: int) -> FlightPlan | None:
        return self._from(FlightPlan((), self._planner.position), self._start, slack)

    def _from(self, so_far: FlightPlan, spots: Goals, slack: int) -> FlightPlan | None:
        if spots == self._goals:
            return so_far
        key = tuple(spots.values())
        if self._failed.get(key, -1) >= slack:
            return None
        self._failed[key] = slack
        least_cost, taken = self._planner.least_cost, set(key)
        for plane, at in spots.items():
            goal = self._goals[plane]
            if at == goal and at not in self._gates:
                continue
            for to in self._stops(at, goal, slack):
                if to in taken:
                    continue
                price = at.distance(to) if isinstance(at, Hex) and isinstance(to, Hex) else 1
                if (waste := price + least_cost(to, goal) - least_cost(at, goal)) > slack:
                    continue
                further = self._planner.extended(so_far, _flight(at, to, plane in self._armed))
                if further and (found := self._from(further, {**spots, plane: to}, slack - waste)):
                    return found
        return None

    def _stops(self, at: Spot, goal: Spot, slack: int) -> Sequence[Spot]:
        """Where it could be worth going in one flight."""
        if isinstance(at, DeckSpace):
            if at.number < FRONT:
                return [DeckSpace(at.ship, at.number + 1)]
            return sorted(self._planner.fronts[at.ship], key=lambda front: front != goal)
        stops: list[Spot] = [goal] if isinstance(goal, Hex) else [*self._planner.rears[goal.ship]]
        if isinstance(goal, DeckSpace) and at in stops:
            stops.insert(0, DeckSpace(goal.ship, REAR))
        if at in self._gates or at in self._wanted:
            spare = (slack + self._planner.least_cost(at, goal)) // (2 if at == goal else 1)
            stops += within(at, min(spare, FARTHEST_SIDESTEP))
        return stops


def _flight(at: Spot, to: Spot, armed: bool) -> Flight:
    if isinstance(at, DeckSpace):
        return Launch(at.ship, to, armed) if isinstance(to, Hex) else Advance(at)
    return Move(at, to) if isinstance(to, Hex) else Land(at, to.ship)


def _turn_to_go(home: Spot) -> tuple[int, str, int]:
    """Planes in the air first, then each deck from the front, as players tend to move them."""
    return (1, home.ship, -home.number) if isinstance(home, DeckSpace) else (0, "", 0)
