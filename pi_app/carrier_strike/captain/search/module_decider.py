"""A mind for games with modules. It plans on the standard model, and lets the rules correct it."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

from carrier_strike.captain.evaluation.module_dodging import ModuleDodging, dodges_differ
from carrier_strike.captain.model.compact_position import TENTHS, CompactPosition, Fleet
from carrier_strike.captain.model.grid import CELL
from carrier_strike.captain.model.knowledge import Knowledge
from carrier_strike.captain.search.decider import Decider
from carrier_strike.captain.search.errands import Errand, Push, on_deck
from carrier_strike.captain.search.level_traits import LevelTraits
from carrier_strike.captain.search.lookahead import Steering
from carrier_strike.captain.search.module_limits import (
    ModuleLimits,
    is_pressed,
    lessened,
    worth_of_a_plane,
)
from carrier_strike.captain.search.planning import NARROW, Breadth, TurnPlan, TurnPlanner
from carrier_strike.captain.search.unseen_enemy import filled_in
from carrier_strike.modules.scenario import scenario_of
from carrier_strike.modules.wind import limit
from carrier_strike.rules.module import plane_risk
from carrier_strike.rules.pieces import FRONT, HIGHEST_RANK, Hull, Plane, PlaneId, Ship, Torpedo
from carrier_strike.rules.position import Phase, Position
from carrier_strike.rules.refusal import passes
from carrier_strike.rules.steering import free_ways
from carrier_strike.rules.steps import Drop, End, Fly, Helm, Launch, Step, Veer
from carrier_strike.rules.torpedoes import track

_A_HIT, _A_TURN, _AN_OPERATION = 1.0, 0.12, 0.15
"""In log odds."""
_A_QUEUE = 3


def decider_for(known: Knowledge, temper: LevelTraits, seed: str) -> Decider:
    return (ModuleDecider if known.view.rules.modules else Decider)(known, temper, seed)


class _Corrected(TurnPlanner):
    """Only its plans for the present position go before the rules."""

    def __init__(
        self, plain: TurnPlanner, view: Position, board: CompactPosition, a_plane: float
    ) -> None:
        super().__init__(plain.chance)
        self._view, self._board, self._a_plane = view, board, a_plane

    def plans(
        self,
        board: CompactPosition,
        points: int,
        breadth: Breadth = NARROW,
        allowed: Callable[[CompactPosition, Errand], bool] | None = None,
    ) -> list[TurnPlan]:
        plans = super().plans(board, points, breadth, allowed)
        if board is not self._board:
            return plans
        flying = replace(self._view, phase=Phase.FLYING, points=points)
        return list(map(self._for_the_score, ModuleLimits(flying, self._a_plane).best(plans)))

    def _for_the_score(self, plan: TurnPlan) -> TurnPlan:
        """In a battle, a torpedo is worth what its target is."""
        view = self._view
        if not scenario_of(view.rules):
            return plan
        drops = (step for step in plan.steps if isinstance(step, Drop))
        targets = (track(view, Torpedo(view.turn, d.at, d.aim, d.at)).target for d in drops)
        extra = sum(_prize(view, ship) - 1 for ship in targets if ship in view.turn.enemy.carriers)
        return plan._replace(chance=lessened(plan.chance, -_A_HIT / 2 * extra))


class ModuleDecider(Decider):
    def __init__(self, known: Knowledge, temper: LevelTraits, seed: str) -> None:
        self._view = known.view
        if is_pressed(known.view):
            # The look at the enemy's answers knows nothing of fuel, and would drown it out.
            temper = replace(temper, work=0)
        super().__init__(replace(known, view=filled_in(known.view)), temper, seed)
        self._a_plane = worth_of_a_plane(self.planner, self.board)
        self.planner = _Corrected(self.planner, known.view, self.board, self._a_plane)

    @cached_property
    def board(self) -> CompactPosition:
        board, view = super().board, self._view
        fleets = board._replace(us=self._skilled(board.us), them=self._skilled(board.them))
        if not dodges_differ(view):
            return fleets
        spent = [_is_spent(view, torpedo) for torpedo in view.torpedoes]
        running = (each for each, gone in zip(board.torpedoes, spent, strict=True) if not gone)
        return fleets._replace(torpedoes=tuple(running))

    def _skilled(self, fleet: Fleet) -> Fleet:
        modules = self._view.rules.modules
        skills = {CELL[at]: sum(m.skill(p) for m in modules) for at, p in self._view.planes.items()}
        air = (
            (cell, min(max(rank + TENTHS * skills[cell], TENTHS), TENTHS * HIGHEST_RANK), armed)
            for cell, rank, armed in fleet.air
        )
        return fleet._replace(air=tuple(air))

    def openings(self, compared: Step | None = None) -> dict[Step, float]:
        chances, view = super().openings(compared), self._view
        if dodges_differ(view):
            base = chances.get(Fly(), max(chances.values()))
            chances = {Fly(): base}
            for carrier in view.afloat(view.turn):
                dodging = ModuleDodging(view, carrier.ship, view.torpedoes)
                saved = dodging.if_left(dodging.start) - dodging.if_steered(dodging.start)
                chances[Helm(carrier.ship)] = lessened(
                    base, _A_TURN - (_A_HIT + self._temper.caution) * saved
                )
        idle = self._a_plane * plane_risk(view, End())
        return {
            step: lessened(chance, idle - self._to_windward(step.ship))
            if isinstance(step, Helm)
            else chance
            for step, chance in chances.items()
        }

    def plainly_flies(self) -> bool:
        windy = any(
            self._to_windward(carrier.ship) for carrier in self._view.afloat(self._view.turn)
        )
        return not (windy or dodges_differ(self._view)) and super().plainly_flies()

    def most_gained_by_steering(self) -> float:
        """The modules' corrections can add anything."""
        return 1.0

    def _to_windward(self, ship: Ship) -> float:
        """In log odds: what a try at turning into the wind is worth, while the sea is quiet."""
        view, carrier = self._view, self._view.carriers[ship]
        if view.torpedoes or len(view.planes) > 1 or len(carrier.aboard) < _A_QUEUE:
            return 0.0
        ways = free_ways(view.known_to_mover, ship).values()
        gains = limit(view, carrier) == 1 and any(_operations(view, ship, to) > 1 for to in ways)
        return self._temper.inertia + _A_TURN + 2 * _AN_OPERATION if gains else 0.0

    def _leaning(self, steering: Steering) -> float:
        """In a battle, a dodge is worth what the carrier is."""
        leaning, ship = super()._leaning(steering), self._view.turn.carriers[steering.carrier]
        return leaning * _prize(self._view, ship) if leaning > 0 else leaning

    def ways(self, ship: Ship) -> dict[Step, float]:
        chances, view = super().ways(ship), self._view
        free = free_ways(view.known_to_mover, ship)
        if not free:
            return {Veer(None): max(chances.values())}
        chances = {Veer(way): chances.get(Veer(way), min(chances.values())) for way in free}
        if not view.torpedoes and view.carriers[ship].aboard:
            gains: dict[Step, int] = {
                Veer(way): _operations(view, ship, hull) for way, hull in free.items()
            }
            chances = {
                veer: lessened(c, -_AN_OPERATION * gains[veer]) for veer, c in chances.items()
            }
        if not dodges_differ(view):
            return chances
        dodging, base = ModuleDodging(view, ship, view.torpedoes), max(chances.values())
        risks = {Veer(way): dodging.if_sailed(dodging.start, hull) for way, hull in free.items()}
        if len(set(risks.values())) == 1:
            return chances
        return {veer: lessened(base, _A_HIT * risk) for veer, risk in risks.items()}

    def carrier_to_return_to(self) -> Ship:
        assert self._view.returning
        ships = self._view.room_to_return(self._view.returning.plane.side)
        working = [ship for ship in ships if _can_launch(self._view, ship)] or ships
        return super().carrier_to_return_to() if len(working) > 1 else working[0]

    def _allows(self, board: CompactPosition, errand: Errand) -> bool:
        plane = 0 if isinstance(errand, Push) else errand.plane
        return not (plane < 0 and self._closed[on_deck(plane)]) and super()._allows(board, errand)

    @cached_property
    def _closed(self) -> list[bool]:
        return [not _can_launch(self._view, ship) for ship in self._view.turn.carriers]


def _operations(view: Position, ship: Ship, hull: Hull) -> int:
    return limit(view, replace(view.carriers[ship], hull=hull))


def _prize(view: Position, ship: Ship) -> float:
    """The carrier's worth to the enemy, with the mean of its side's as 1."""
    battle = scenario_of(view.rules)
    worths = {each: battle.berth(each).defence if battle else 1 for each in ship.side.carriers}
    return 2 * worths[ship] / sum(worths.values()) if any(worths.values()) else 1.0


def _is_spent(view: Position, torpedo: Torpedo) -> bool:
    run = track(view, torpedo)
    return not run.target and len(run.ahead) < len(list(torpedo.at.line(torpedo.heading)))


def _can_launch(view: Position, ship: Ship) -> bool:
    carrier = view.carriers[ship]
    if not carrier.hull:
        return False
    ready = view.with_carrier(carrier.holding(FRONT, Plane(PlaneId(ship.side, 0), None)))
    launch = Launch(ship, carrier.hull.at)
    return all(passes(partial(module.check, ready, launch)) for module in view.rules.modules)
