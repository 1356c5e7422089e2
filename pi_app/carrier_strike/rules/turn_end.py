"""Rule 23: the end of a turn, and of the game."""

from carrier_strike.frozen.copies import replace
from carrier_strike.rules.owed import awaited
from carrier_strike.rules.pieces import Plane, Side
from carrier_strike.rules.position import Phase, Position, Reason, Result
from carrier_strike.rules.refusal import Refusal, Rule
from carrier_strike.rules.steps import Resign, Time
from carrier_strike.rules.torpedoes import run_torpedoes

COUNTDOWN = 10


def end_turn(position: Position) -> Position:
    position = replace(
        run_torpedoes(position),
        phase=Phase.CHOOSING,
        turn=position.turn.enemy,
        turn_number=position.turn_number + 1,
        roll=0,
        points=0,
        helm=None,
    )
    # Modules have their say between turns, and the result waits for it.
    return position if position.rules.modules else judged(position)


def judged(position: Position) -> Position:
    ending = (position.rules.ending or result)(position)
    if not ending:
        return position
    for module in position.rules.modules:
        ending = module.judge(position, ending)
    return replace(position, phase=Phase.OVER, result=ending)


def check_time(position: Position, time: Time) -> None:
    if position.ledger.owed:
        raise awaited(position)
    dogfight = position.dogfight
    if dogfight and (dogfight.attacker.laid or dogfight.defender.laid):
        raise Refusal(Rule.ORDER, "the other side must lay its cards first")
    if position.last_turn is not None:
        raise Refusal(Rule.RESULT, "time has already been called")


def call_time(position: Position, time: Time) -> Position:
    """Between turns, with the turns equal and no torpedo running, it ends the game at once."""
    begun = position.turn_number - (position.phase is Phase.CHOOSING)
    position = replace(position, last_turn=begun + begun % 2)
    return judged(position) if position.out_of_time else position


def resign(position: Position, resign: Resign) -> Position:
    ending = Result(resign.side.enemy, Reason.RESIGNED)
    return replace(position, phase=Phase.OVER, points=0, result=ending)


def result(position: Position) -> Result | None:
    afloat = [side for side in Side if position.afloat(side)]
    if len(afloat) < len(Side):
        return Result(afloat[0] if afloat else None, Reason.SUNK)
    if position.torpedoes:
        return None
    flying = [side for side in Side if _able_to_fly(position, side)]
    if len(flying) == 1:
        return Result(flying[0], Reason.PLANES)
    stalled = position.quiet_turns >= position.rules.quiet_limit
    if stalled or position.out_of_time or not any(can_attack(position, side) for side in Side):
        return Result(_ahead_on_points(position), Reason.POINTS)
    return None


def can_attack(position: Position, side: Side) -> bool:
    in_stock = _can_launch(position, side) and any(c.torpedoes for c in position.afloat(side))
    return any(plane.armed or in_stock for plane in _able_to_fly(position, side))


def _can_launch(position: Position, side: Side) -> bool:
    modules = position.rules.modules
    return not all(any(m.grounds(carrier) for m in modules) for carrier in position.afloat(side))


def _able_to_fly(position: Position, side: Side) -> list[Plane]:
    if _can_launch(position, side):
        return position.planes_of(side)
    return [plane for plane in position.planes.values() if plane.side is side]


def quiet_countdown(position: Position) -> int | None:
    """The quiet turns that are left, once there are few enough to count down."""
    left = max(position.rules.quiet_limit - position.quiet_turns, 0)
    acted = position.last_action_turn == position.turn_number
    counting = position.phase not in (Phase.SETTING_UP, Phase.OVER) and not acted
    return left if counting and left <= COUNTDOWN else None


def _ahead_on_points(position: Position) -> Side | None:
    def score(side: Side) -> tuple[int, int]:
        hits = sum(position.carriers[ship].hits for ship in side.carriers)
        return -hits, len(position.planes_of(side))

    return None if score(Side.RED) == score(Side.YELLOW) else max(Side, key=score)
