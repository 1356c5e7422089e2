"""What a decision cost, judged by what its side knew and before any die was rolled."""

from dataclasses import replace
from typing import NamedTuple

from carrier_strike.captain.model.knowledge import Knowledge
from carrier_strike.captain.search.decider import Decider, run_of_steps
from carrier_strike.captain.search.level_traits import TEMPERS
from carrier_strike.captain.search.module_decider import decider_for
from carrier_strike.captain.search.planning import Breadth, TurnPlan, best_first
from carrier_strike.rules.flying import cost
from carrier_strike.rules.steps import Drop, End, Flight, Fly, Helm, Step, Veer

_THOROUGH = TEMPERS[max(TEMPERS)]
_GLANCING = replace(_THOROUGH, breadth=Breadth(1, 1, False), work=0, hasty=True)


class Mistake(NamedTuple):
    cost: float
    better: tuple[Step, ...]


def slip(known: Knowledge, played: tuple[Step, ...], thorough: bool) -> Mistake:
    """`played` is a choice to fly or steer, a turn of the helm, or a whole run of flights."""
    mind, view = decider_for(known, _THOROUGH if thorough else _GLANCING, ""), known.view
    if played == (Fly(),) and mind.plainly_flies():
        return Mistake(0.0, played)
    if isinstance(played[0], Fly | Helm | Veer):
        chances = mind.ways(view.helm) if view.helm else mind.openings(played[0])
        best = max(chances, key=chances.__getitem__)
        return Mistake(chances[best] - chances[played[0]], (best,))
    plan = mind.best_plan()
    better = run_of_steps(plan)
    if better == played:
        return Mistake(0.0, better)
    theirs = _carried_on(mind, played, view.points)
    return Mistake(mind.worth(plan) - mind.worth(theirs), better)


def most_it_could_cost(known: Knowledge, played: tuple[Step, ...]) -> float:
    """No glance at the decision finds more, and this is much quicker."""
    if played != (Fly(),):
        return 1.0
    return decider_for(known, _GLANCING, "").most_gained_by_steering()


def _carried_on(mind: Decider, played: tuple[Step, ...], points: int) -> TurnPlan:
    """After a drop the turn goes on, and what is done then is a decision of its own."""
    spent = sum(cost(step) for step in played if isinstance(step, Flight))
    plan = mind.planner.plan(mind.board, [step for step in played if step != End()], spent)
    if not isinstance(played[-1], Drop):
        return plan
    rest = best_first(mind.planner.plans(plan.board, points - spent), points - spent)[0]
    return rest._replace(cost=spent + rest.cost)
