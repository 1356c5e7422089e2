"""The captain's next steps, at any moment when its side must decide."""

from carrier_strike.captain.model.knowledge import Knowledge, after_flights
from carrier_strike.captain.opening import set_up
from carrier_strike.captain.search.decider import run_of_steps
from carrier_strike.captain.search.level_traits import TEMPERS, LevelTraits
from carrier_strike.captain.search.module_decider import decider_for
from carrier_strike.console.dice import Dice
from carrier_strike.rules.dogfights import VOLLEYS
from carrier_strike.rules.options import options
from carrier_strike.rules.pieces import HANGAR, DeckSpace
from carrier_strike.rules.play import allows, due, outcome
from carrier_strike.rules.position import Phase, Position
from carrier_strike.rules.steps import Advance, End, Fight, Flight, Fly, Lay, Move, Return, Step

LEVELS = range(1, 5)


def decide(known: Knowledge, level: int, seed: str) -> tuple[Step, ...]:
    """Up to where chance or the other side comes in. The rules have passed every step."""
    if level not in LEVELS:
        raise ValueError(f"the levels are {LEVELS[0]} to {LEVELS[-1]}, not {level}")
    if known.side not in due(known.view).sides:
        raise ValueError(f"{known.side.called} has nothing to decide now")
    steps = proposal(known, TEMPERS[level], seed)
    if is_legal(known, steps):
        return steps
    return (End() if known.view.phase is Phase.FLYING else next(options(known.view, known.side)),)


def proposal(known: Knowledge, temper: LevelTraits, seed: str) -> tuple[Step, ...]:
    view, mind = known.view, decider_for(known, temper, seed)
    match view.phase:
        case Phase.SETTING_UP:
            return tuple(set_up(view, known.side, temper.shrewd, Dice(seed)))
        case Phase.CHOOSING:
            return (Fly(),) if mind.plainly_flies() else _best(mind.openings())
        case Phase.VEERING if view.helm:
            return _best(mind.ways(view.helm))
        case Phase.LAYING:
            return (_lay(known, Dice(seed)),)
        case Phase.RESOLVING:
            return (Return(mind.carrier_to_return_to()),)
    run = run_of_steps(mind.best_plan())
    if not temper.work:
        run = _with_spare_points(view, run, temper.pace)
    return _to_first_move(run) if view.rules.hides_pieces else run


def is_legal(known: Knowledge, steps: tuple[Step, ...]) -> bool:
    view = known.view
    for place, step in enumerate(steps, start=1):
        if not allows(view, step):
            return False
        # A challenge or a lay cannot be played out in a view, and nothing may follow either.
        if place < len(steps):
            if isinstance(step, Fight | Lay):
                return False
            view = outcome(view, step)
    return bool(steps)


def _with_spare_points(view: Position, run: tuple[Step, ...], pace: int) -> tuple[Step, ...]:
    """A whim may pick a plan that leaves points over. They move planes up the decks."""
    *flights, last = run
    if last != End() or not all(isinstance(step, Flight) for step in flights):
        return run
    if not (flown := after_flights(view, flights)):
        return run
    view = flown
    spaces = [DeckSpace(ship, n) for n in (1, 2, 3) for ship in view.turn.carriers]
    hangars = [DeckSpace(ship, HANGAR) for ship in view.turn.carriers]
    while view.roll - view.points < pace:
        # A plane from the hangar fills space 1, so it waits unless it can go straight on.
        wanted = spaces + [space for space in hangars if _can_pass_the_rear(view, space)]
        if not (step := next((Advance(s) for s in wanted if allows(view, Advance(s))), None)):
            break
        flights.append(step)
        view = outcome(view, step)
    return (*flights, last)


def _can_pass_the_rear(view: Position, hangar: DeckSpace) -> bool:
    return view.points > 1 and not any(view.carriers[hangar.ship].deck[1:3])


def _to_first_move(run: tuple[Step, ...]) -> tuple[Step, ...]:
    """A plane may meet an unseen piece and stop short, which would spoil the rest."""
    return next((run[: n + 1] for n, step in enumerate(run) if isinstance(step, Move)), run)


def _best(chances: dict[Step, float]) -> tuple[Step]:
    return (max(chances, key=chances.__getitem__),)


def _lay(known: Knowledge, dice: Dice) -> Lay:
    """Any order that could be guessed could be beaten."""
    view = known.view
    assert view.dogfight
    fighter = view.dogfight.fighter(known.side)
    best = sorted(card for card in fighter.hand if card)[-VOLLEYS:]
    cards = dice.shuffled(best, view.turn_number, f"{known.side} lays at {fighter.at}")
    return Lay(known.side is view.turn, tuple(cards))
