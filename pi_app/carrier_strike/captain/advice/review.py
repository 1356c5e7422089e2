"""A finished game's winning chances turn by turn, and the turns that mattered most."""

from bisect import insort
from collections import deque
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass

from carrier_strike.captain.advice.mistakes import Mistake, most_it_could_cost, slip
from carrier_strike.captain.advice.reasons import reason_for
from carrier_strike.captain.evaluation.winning_chance import learned_judge
from carrier_strike.captain.levels import is_legal
from carrier_strike.captain.model.compact_position import board_of
from carrier_strike.captain.model.knowledge import Knowledge, knowledge
from carrier_strike.rules.pieces import Side
from carrier_strike.rules.play import apply
from carrier_strike.rules.position import Phase, Position
from carrier_strike.rules.steps import Drop, End, Fight, Flight, Fly, Helm, Step, Time, Veer

MOMENTS = 3
_SECOND_LOOKS, _SUSPECTS = 6, 18
_GLANCES_A_LOOK = 10
"""Roughly what a thorough look costs, for the progress shown."""
_LEAST_COST = 0.005


@dataclass(frozen=True)
class TurningPoint:
    turn: int
    side: Side
    played: tuple[Step, ...]
    better: tuple[Step, ...]
    """Legal after the game's first `at` steps, in place of `played`."""
    reason: str
    cost: float
    """The winning chance that the side gave up, as far as it could know."""
    at: int


@dataclass(frozen=True)
class Review:
    chances: tuple[float, ...]
    """Red's, with a draw as half: at the start, and after each turn."""
    moments: tuple[TurningPoint, ...]
    """In the order of play."""


@dataclass(frozen=True)
class _Decision:
    at: int
    known: Knowledge
    played: tuple[Step, ...]


def review(
    opening: Position,
    steps: Sequence[Step],
    sides: Collection[Side] = (),
    progress: Callable[[float], None] = lambda _: None,
) -> Review:
    """With `sides`, only their decisions are looked at. `progress` hears the share done."""
    positions = [opening]
    for step in steps:
        positions.append(apply(positions[-1], step))
    decisions = [d for d in _decisions(positions, steps) if not sides or d.known.side in sides]
    return Review(chances(positions), _moments(decisions, progress))


def chances(positions: Sequence[Position]) -> tuple[float, ...]:
    """From every position of a game, oldest first."""
    starts: dict[int, Position] = {}
    for position in positions:
        if position.phase is Phase.CHOOSING or (not starts and position.phase is Phase.FLYING):
            starts[position.turn_number] = position
    found = [red_chance(position) for position in starts.values()]
    return (*found, red_chance(positions[-1])) if positions[-1].result else tuple(found)


def red_chance(position: Position) -> float:
    """At the start of a turn, with every rank known."""
    if position.result:
        return {Side.RED: 1.0, Side.YELLOW: 0.0, None: 0.5}[position.result.winner]
    chance = learned_judge().chance(board_of(position))
    return chance if position.turn is Side.RED else 1 - chance


def _decisions(positions: Sequence[Position], steps: Sequence[Step]) -> Iterator[_Decision]:
    mid_run, dogfights = False, deque[Position]()
    for at, step in enumerate(steps):
        now = positions[at]
        played: tuple[Step, ...] = ()
        if isinstance(step, Fly | Helm | Veer):
            played = (step,)
        elif isinstance(step, Flight | Drop | Fight | End) and not mid_run:
            played = _run_from(steps, at)
        # A run in which a plane met an unseen piece was no single decision.
        if played and is_legal(known := knowledge([now, *dogfights], now.turn), played):
            yield _Decision(at, known, played)
        mid_run = isinstance(step, Flight) or (mid_run and isinstance(step, Time))
        if now.dogfight:
            dogfights.appendleft(now)


def _run_from(steps: Sequence[Step], start: int) -> tuple[Step, ...]:
    """The flights up to the drop, fight or end that closes them. Nothing, if none does."""
    run: list[Step] = []
    for step in map(steps.__getitem__, range(start, len(steps))):
        if isinstance(step, Flight):
            run.append(step)
        elif not isinstance(step, Time):
            return (*run, step) if isinstance(step, Drop | Fight | End) else ()
    return ()


def _moments(
    decisions: Sequence[_Decision], progress: Callable[[float], None]
) -> tuple[TurningPoint, ...]:
    """A glance at every decision finds the few that are worth a thorough look."""
    whole = len(decisions) + _SECOND_LOOKS * _GLANCES_A_LOOK
    suspects = _suspects(decisions, lambda done: progress(done / whole))
    worst: dict[int, TurningPoint] = {}
    costliest: list[TurningPoint] = []
    for place, (cost, decision) in enumerate(suspects):
        enough = len(costliest) == MOMENTS and (place >= _SECOND_LOOKS or cost < costliest[-1].cost)
        if enough or cost < _LEAST_COST:
            break
        progress(min((len(decisions) + place * _GLANCES_A_LOOK) / whole, 0.99))
        moment = _moment(decision, slip(decision.known, decision.played, thorough=True))
        if moment.cost >= (worst[moment.turn].cost if moment.turn in worst else _LEAST_COST):
            worst[moment.turn] = moment
        costliest = sorted(worst.values(), key=lambda moment: -moment.cost)[:MOMENTS]
    return tuple(sorted(costliest, key=lambda moment: moment.at))


def _suspects(
    decisions: Sequence[_Decision], progress: Callable[[int], None]
) -> list[tuple[float, _Decision]]:
    """The costliest at a glance, worst first. One that could not be among them gets no glance."""
    ceilings = [(most_it_could_cost(each.known, each.played), each) for each in decisions]
    found: list[tuple[float, _Decision]] = []
    for done, (ceiling, each) in enumerate(sorted(ceilings, key=_worst_first)):
        if len(found) >= _SUSPECTS and ceiling < found[_SUSPECTS - 1][0]:
            break
        progress(done)
        insort(found, (slip(each.known, each.played, thorough=False).cost, each), key=_worst_first)
    return found[:_SUSPECTS]


def _worst_first(priced: tuple[float, _Decision]) -> tuple[float, int]:
    return -priced[0], priced[1].at


def _moment(decision: _Decision, found: Mistake) -> TurningPoint:
    known, reason = decision.known, reason_for(decision.known, found.better)
    turn = known.view.turn_number
    return TurningPoint(
        turn, known.side, decision.played, found.better, reason, found.cost, decision.at
    )
