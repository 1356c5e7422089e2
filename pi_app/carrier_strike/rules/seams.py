"""Takes a step through the modules that are on, in their fixed order."""

from collections.abc import Callable
from dataclasses import dataclass

from carrier_strike.frozen.copies import replace
from carrier_strike.rules.owed import Owed, drained, owing
from carrier_strike.rules.pieces import Side
from carrier_strike.rules.position import Phase, Position
from carrier_strike.rules.steps import Step
from carrier_strike.rules.turn_end import judged

Effect = Callable[[Position, Step], Position]


def through_modules(
    position: Position, step: Step, effect: Effect, allows: Callable[[Position, Step], bool]
) -> Position:
    hazards = [each for module in position.rules.modules for each in module.hazards(position, step)]
    if hazards:
        return drained(owing(position, *hazards, _Held(step, position.phase, effect, allows)))
    return drained(_taken(position, step, effect))


def _taken(before: Position, step: Step, effect: Effect) -> Position:
    modules = before.rules.modules
    for module in modules:
        if position := module.instead(before, step):
            return position
    position = effect(before, step)
    if position.result:
        return replace(position, ledger=replace(position.ledger, owed=()))
    for module in modules:
        position = module.after(before, step, position)
    if before.phase is Phase.SETTING_UP and position.phase is Phase.CHOOSING:
        for module in modules:
            position = module.begun(position)
        return owing(position, _NextTurn())
    if position.turn_number > before.turn_number:
        return _between_turns(position, before.turn)
    return position


def _between_turns(position: Position, mover: Side) -> Position:
    position = replace(position, ledger=replace(position.ledger, drawn=()))
    if not all(map(position.afloat, Side)):
        ended = judged(replace(position, ledger=replace(position.ledger, owed=())))
        if ended.result:
            return ended
    for module in position.rules.modules:
        position = module.turn_ended(position, mover)
    return owing(position, _NextTurn())


@dataclass(frozen=True)
class _Held(Owed):
    """A step that waits for its hazards."""

    step: Step
    phase: Phase
    effect: Effect
    allows: Callable[[Position, Step], bool]

    def settle(self, position: Position, outcome: str) -> Position:
        position = replace(position, phase=self.phase)
        still_legal = self.allows(position, self.step)
        return _taken(position, self.step, self.effect) if still_legal else position


@dataclass(frozen=True)
class _NextTurn(Owed):
    def settle(self, position: Position, outcome: str) -> Position:
        position = replace(position, phase=Phase.CHOOSING)
        return judged(position) if position.turn_number > 1 else position
