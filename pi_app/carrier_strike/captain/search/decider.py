"""Weighs up one decision: to fly or steer, which way to turn, what to fly, or where to return."""

from contextlib import suppress
from functools import cached_property
from math import exp, fsum
from random import Random

from carrier_strike.captain.evaluation.winning_chance import learned_judge
from carrier_strike.captain.model.compact_position import (
    PLACE,
    TENTHS,
    CompactPosition,
    Fleet,
    board_of,
    helm_choices,
    hull_cells,
    rear_spaces,
    returned,
    steered,
    with_fleet,
)
from carrier_strike.captain.model.grid import GONE, lane, nearest_of
from carrier_strike.captain.model.knowledge import Knowledge
from carrier_strike.captain.search.candidate_errands import nearest_attacker
from carrier_strike.captain.search.errands import Chase, DropRun, Errand, Sortie, on_deck, start_of
from carrier_strike.captain.search.level_traits import LevelTraits
from carrier_strike.captain.search.lookahead import (
    Steering,
    after_answer,
    best_by_roll,
    breaks_a_siege,
    flying_chance,
    hits_saved,
    steering_after_answer,
    steerings,
    turn_chance,
)
from carrier_strike.captain.search.planning import (
    NARROW,
    OutOfWork,
    TurnPlan,
    TurnPlanner,
    best_first,
)
from carrier_strike.captain.search.shortlist import close, contenders
from carrier_strike.frozen.copies import replace
from carrier_strike.rules.flying import D6
from carrier_strike.rules.pieces import Plane, Ship
from carrier_strike.rules.position import Position
from carrier_strike.rules.steps import Drop, End, Fight, Fly, Helm, Step, Veer, Way

_FEW, _USUAL_PLANES, _A_THRONG = 3, 10, 4
_BREAKING_OUT = 0.3
"""In log odds. The judge does not see that a deck is shut in."""
_SECOND_LOOK = 0.7
"""The share that the look at the enemy's answers has in a plan's worth."""


class Decider:
    def __init__(self, known: Knowledge, temper: LevelTraits, seed: str) -> None:
        self._known, self._temper = known, temper
        self._whims = Random(f"{seed} {known.view.turn_number} {known.view.points}")
        self.planner = TurnPlanner(learned_judge().chance)

    @cached_property
    def board(self) -> CompactPosition:
        view = self._known.view
        return board_of(view if self._temper.shrewd else _unranked(view), _mean(self._known.unseen))

    @cached_property
    def _crowding(self) -> int:
        """A crowded sky means many decisions in a turn, and each torpedo slows every judgement."""
        board = self.board
        planes = len(board.us.air) + len(board.them.air)
        return max(planes - _USUAL_PLANES, 0) + 2 * max(len(board.torpedoes) - _FEW, 0)

    @property
    def _thronged(self) -> bool:
        return self._crowding > _A_THRONG

    @cached_property
    def _resting(self) -> set[int]:
        """The planes that may only attack or land: in a throng, all but the most needed."""
        us, them = self.board.us, self.board.them
        if not self._thronged:
            return set()
        danger = nearest_of(tuple(cell for cell, _, _ in them.air))
        ranked = sorted(us.air, key=lambda flier: (not flier[2], danger[flier[0]]))
        return {cell for cell, _, _ in ranked[1 if self._again else _FEW :]}

    @property
    def _again(self) -> bool:
        """A turn can hold many attacks, and each is followed by a new decision."""
        return self.board.quiet < 0

    @property
    def _budget(self) -> int:
        return 0 if self._thronged else self._temper.work * 3 // (3 + self._crowding)

    def openings(self, compared: Step | None = None) -> dict[Step, float]:
        """The chances of flying and of each helm. Rivals of the best get a second look."""
        planner, ships = self.planner, self._known.side.carriers
        by_roll = best_by_roll(planner.plans(self.board, D6[-1], allowed=self._allows))
        helms = {Helm(ships[each.carrier]): each for each in steerings(planner, self.board)}
        chances: dict[Step, float] = {Fly(): flying_chance(by_roll)}
        leanings = {helm: self._leaning(steering) for helm, steering in helms.items()}
        chances |= {helm: _shifted(each.chance, leanings[helm]) for helm, each in helms.items()}
        best = max(chances.values())
        idle = [helm for helm in helms if leanings[helm] <= 0 and chances[helm] < best]
        rivals = [
            step
            for step, chance in chances.items()
            if step == compared or (close(best, chance) and step not in idle)
        ]
        if not self._temper.work or len(rivals) == 1:
            return chances

        def deeper(step: Step) -> float:
            if isinstance(step, Helm):
                return _shifted(steering_after_answer(planner, helms[step]), leanings[step])
            return fsum(after_answer(planner, plan, roll) for roll, plan in by_roll) / len(D6)

        try:
            with planner.limited_to(2 * self._budget):
                return {step: _blended(chances[step], deeper(step)) for step in rivals}
        except OutOfWork:
            return chances

    def plainly_flies(self) -> bool:
        """Whether even a turn with no flights beats steering, which saves planning any."""
        idle = self.planner.plan(self.board).chance
        return all(
            (leaning := self._leaning(each)) <= 0 and _shifted(each.chance, leaning) < idle
            for each in steerings(self.planner, self.board)
        )

    def most_gained_by_steering(self) -> float:
        """Over flying, at a first look. Flying is never worse than a turn with no flights."""
        helms = steerings(self.planner, self.board)
        best = max(_shifted(each.chance, self._leaning(each)) for each in helms)
        return best - self.planner.plan(self.board).chance

    def _leaning(self, steering: Steering) -> float:
        """In log odds. Steering must earn its turn, and a dodge gets the benefit of the doubt."""
        saved = hits_saved(self.board, steering)
        if saved > 0:
            return self._temper.caution * saved
        return _BREAKING_OUT if breaks_a_siege(self.board, steering) else -self._temper.inertia

    def ways(self, ship: Ship) -> dict[Step, float]:
        """The chance after each way that the carrier can turn."""
        _, turned = helm_choices(self.board, PLACE[ship])
        free = {Veer(way): pose for way, pose in zip(Way, turned, strict=True) if pose != GONE}
        chances: dict[Step, float] = {}
        for veer, pose in (free or {Veer(None): GONE}).items():
            after = steered(self.board, PLACE[ship], pose)
            chances[veer] = 1 - self.planner.chance(after)
            if self._budget and len(free) > 1:
                chances[veer] = _blended(chances[veer], 1 - turn_chance(self.planner, after))
        return chances

    def best_plan(self) -> TurnPlan:
        view = self._known.view
        spent = max(view.roll - view.points, 0)
        points = min(view.points, max(self._temper.pace - spent, 0))
        again, (ours, theirs) = self._again, (self.board.us.air, self.board.them.air)
        hurried = self._thronged or (again and len(ours) > _FEW)
        breadth = NARROW if hurried else self._temper.breadth
        plans = self.planner.plans(self.board, points, breadth, self._allows)
        rivals = contenders(self.board, plans, points)
        if not self._temper.work or len(rivals) == 1:
            return max(rivals, key=lambda plan: self._misjudged(plan.chance_with(points)))
        if self._thronged or (again and len(ours) + len(theirs) > 2 * _FEW):
            return rivals[0]
        worths: list[float] = []
        with suppress(OutOfWork), self.planner.limited_to(self._budget // (3 if again else 1)):
            for plan in rivals:
                worths.append(self.worth(plan))
        return rivals[worths.index(max(worths)) if worths else 0]

    def worth(self, plan: TurnPlan) -> float:
        points = self._known.view.points
        if not self._budget:
            return plan.chance_with(points)
        return _blended(plan.chance_with(points), after_answer(self.planner, plan, points))

    def carrier_to_return_to(self) -> Ship:
        view, side, board = self._known.view, self._known.side, self.board
        assert view.returning and view.returning.plane.rank
        rank, fleet = (
            view.returning.plane.rank * TENTHS,
            board.us if view.turn is side else board.them,
        )

        def chance(carrier: int) -> float:
            home = returned(fleet, carrier, rank)
            after = with_fleet(board, home) if view.turn is side else board._replace(them=home)
            points = min(view.points, 1) if self._thronged else view.points
            plans = self.planner.plans(after, points, allowed=self._is_worth_a_look)
            best = best_first(plans, points)[0]
            return best.chance if view.turn is side else 1 - best.chance

        free = rear_spaces(fleet)
        return side.carriers[max(free, key=chance) if len(free) > 1 else free[0]]

    def _is_worth_a_look(self, board: CompactPosition, errand: Errand) -> bool:
        if self._temper.hasty and self._thronged and isinstance(errand, Chase | DropRun):
            return errand.plane < 0 or errand.plane == nearest_attacker(board, errand)
        return not (isinstance(errand, Sortie) and errand.plane in self._resting)

    def _allows(self, board: CompactPosition, errand: Errand) -> bool:
        if not self._is_worth_a_look(board, errand):
            return False
        raids = self._temper.raids
        if raids and isinstance(errand, Sortie | DropRun) and errand.plane < 0:
            if isinstance(errand, Sortie) and not errand.armed:
                return not board.us.stocks[on_deck(errand.plane)]
            return (
                sum(armed for _, _, armed in board.us.air) + _on_course(board, board.them) < raids
            )
        if not isinstance(errand, Chase):
            return True
        start = start_of(board, errand.plane)
        assert start
        points = start[1] + max(start[0][errand.target] - board.terms.fight_to, 0)
        return points <= self._temper.chases

    def _misjudged(self, chance: float) -> float:
        return _shifted(chance, self._temper.whim * (2 * self._whims.random() - 1))


def run_of_steps(plan: TurnPlan) -> tuple[Step, ...]:
    """Up to the first step that needs a return or the cards, or else to the end of the turn."""
    for place, step in enumerate(plan.steps):
        if isinstance(step, Drop | Fight):
            return plan.steps[: place + 1]
    return (*plan.steps, End())


def _on_course(board: CompactPosition, fleet: Fleet) -> int:
    """How many torpedoes will hit the fleet if it stays where it is."""
    return sum(bool(lane(pose) & hull_cells(fleet)) for pose, _ in board.torpedoes)


def _shifted(chance: float, log_odds: float) -> float:
    weight = chance * exp(log_odds)
    return weight / (weight + 1 - chance)


def _blended(glance: float, second_look: float) -> float:
    return glance + _SECOND_LOOK * (second_look - glance)


def _mean(ranks: tuple[int, ...]) -> int:
    return round(TENTHS * sum(ranks) / len(ranks))


def _unranked(view: Position) -> Position:
    def hidden(plane: Plane) -> Plane:
        return replace(plane, rank=None)

    return replace(
        view,
        planes={at: hidden(plane) for at, plane in view.planes.items()},
        carriers={
            ship: replace(carrier, deck=tuple(plane and hidden(plane) for plane in carrier.deck))
            for ship, carrier in view.carriers.items()
        },
    )
