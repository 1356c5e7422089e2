"""Rule 6, and the game as a whole: who must act (`due`), and what follows (`apply`)."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from carrier_strike.frozen.copies import replace
from carrier_strike.rules import (
    dogfights,
    flying,
    owed,
    returning,
    setting_up,
    steering,
    steps,
    torpedoes,
)
from carrier_strike.rules.pieces import Side
from carrier_strike.rules.position import Phase, Position
from carrier_strike.rules.refusal import Refusal, Rule
from carrier_strike.rules.ruleset import STANDARD
from carrier_strike.rules.seams import through_modules
from carrier_strike.rules.steps import Step
from carrier_strike.rules.turn_end import call_time, check_time, end_turn, resign
from carrier_strike.text.wording import listed


@dataclass(frozen=True)
class Due:
    phase: Phase
    sides: tuple[Side, ...]
    """Empty when chance is next, or the game is over."""


def due(position: Position) -> Due:
    sides: list[Side] = []
    match position.phase:
        case Phase.SETTING_UP:
            sides = [side for side in Side if not setting_up.is_set_up(position, side)]
        case Phase.CHOOSING | Phase.VEERING | Phase.FLYING:
            sides = [position.turn]
        case Phase.LAYING if position.dogfight:
            sides = [side for side in Side if not position.dogfight.fighter(side).laid]
        case Phase.RESOLVING if position.returning:
            sides = [position.returning.plane.side]
    return Due(position.phase, tuple(sides))


class _Law(NamedTuple):
    event: str
    """The step's name in the turn's chart, which says when it may come."""
    check: Callable[[Position, Any], None] | None
    effect: Callable[[Position, Any], Position]


_LAWS: dict[type[Step], _Law] = {
    steps.First: _Law("first", setting_up.check_first, setting_up.choose_first),
    steps.Ranks: _Law("set_up", setting_up.check_ranks, setting_up.deal_ranks),
    steps.Place: _Law("set_up", setting_up.check_place, setting_up.place_carrier),
    steps.Helm: _Law("helm", steering.check_helm, steering.take_helm),
    steps.HelmRoll: _Law("roll_f", None, steering.roll_helm),
    steps.Veer: _Law("veer", steering.check_veer, steering.veer),
    steps.Fly: _Law("fly", None, flying.choose_to_fly),
    steps.Roll: _Law("roll_points", flying.check_roll, flying.roll_points),
    steps.Advance: _Law("spend_points", flying.check_advance, flying.advance),
    steps.Launch: _Law("spend_points", flying.check_launch, flying.launch),
    steps.Move: _Law("spend_points", flying.check_move, flying.move),
    steps.Land: _Law("spend_points", flying.check_land, flying.land),
    steps.Drop: _Law("drop", torpedoes.check_drop, torpedoes.drop),
    steps.Fight: _Law("fight", dogfights.check_fight, dogfights.challenge),
    steps.Hands: _Law("hands", dogfights.check_hands, dogfights.deal_hands),
    steps.Lay: _Law("lay", dogfights.check_lay, dogfights.lay_cards),
    steps.Return: _Law("come_home", returning.check_return, returning.come_home),
    steps.Luck: _Law("luck", owed.check_luck, owed.settle_luck),
    steps.End: _Law("end", None, lambda position, _: end_turn(position)),
    steps.Time: _Law("time", check_time, call_time),
    steps.Resign: _Law("resign", None, resign),
}
BETWEEN_LINES = tuple(phase for phase in Phase if STANDARD.charts.turn_allows("time", phase))
"""The phases of play in which a record's line can start."""


def turn_event(step: Step) -> str:
    if isinstance(step, steps.HelmRoll) and step.face is steps.DieFace.TURN:
        return "roll_t"
    return _LAWS[type(step)].event


def check(position: Position, step: Step) -> None:
    """Raises the `Refusal` of the first rule that the step breaks."""
    if not position.rules.charts.turn_allows(turn_event(step), position.phase):
        raise wrong_moment(position)
    check_merits(position, step)


def check_merits(position: Position, step: Step) -> None:
    """The same, for a step that is known to come at the right moment."""
    modules = position.rules.modules
    if modules and position.phase in (Phase.VEERING, Phase.FLYING):
        position = position.known_to_mover
    if check := _LAWS[type(step)].check:
        check(position, step)
    for module in modules:
        module.check(position, step)


def allows(position: Position, step: Step) -> bool:
    try:
        check(position, step)
    except Refusal:
        return False
    return True


def outcome(position: Position, step: Step) -> Position:
    """What follows a step that has passed `check`."""
    if position.news:
        position = replace(position, news=())
    if position.rules.modules:
        return through_modules(position, step, _effect, allows)
    return _LAWS[type(step)].effect(position, step)


def _effect(position: Position, step: Step) -> Position:
    return _LAWS[type(step)].effect(position, step)


def apply(position: Position, step: Step) -> Position:
    check(position, step)
    return outcome(position, step)


def wrong_moment(position: Position) -> Refusal:
    if position.phase is Phase.OVER:
        return Refusal(Rule.AFTER_THE_END, "the game is over")
    if position.ledger.owed:
        return Refusal(Rule.ORDER, owed.awaited(position).reason)
    mover, waiting = position.turn.called, listed(side.called for side in due(position).sides)
    reasons = {
        Phase.SETTING_UP: f"{waiting} must first deal ranks and place both carriers",
        Phase.CHOOSING: f"{mover}'s turn must start with a roll, to fly or to steer",
        Phase.ROLLING_HELM: f"{mover} must first roll the T/F die for {position.helm}",
        Phase.VEERING: f"{mover} must first turn {position.helm} left or right",
        Phase.ROLLING_POINTS: f"{mover} must first roll for points",
        Phase.FLYING: f"{mover} is flying, and can only fly, attack or end the turn",
        Phase.DEALING: "a dogfight is on, and the cards must be drawn first",
        Phase.LAYING: f"a dogfight is on, and {waiting} must lay cards first",
        Phase.RESOLVING: f"{waiting}'s plane must first return to a carrier",
    }
    return Refusal(Rule.ORDER, reasons[position.phase])
