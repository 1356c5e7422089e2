"""What modules owe a game: draws of chance and chores, settled in order before play goes on."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import ClassVar

from carrier_strike.frozen.copies import replace
from carrier_strike.rules.position import Phase, Position
from carrier_strike.rules.refusal import Refusal, Rule
from carrier_strike.rules.steps import Luck
from carrier_strike.text.wording import listed

Odds = Mapping[str, int]
"""Each outcome's word, and its number of equally likely lots."""


@dataclass(frozen=True)
class Owed:
    """A chore, unless it has odds. An outcome that is certain needs no line in the record."""

    verb: ClassVar[str] = ""
    rule: ClassVar[IntEnum] = Rule.ORDER

    def subject(self, position: Position) -> str:
        return ""

    def odds(self, position: Position) -> Odds:
        """Empty once it no longer applies."""
        return {"": 1}

    def settle(self, position: Position, outcome: str) -> Position:
        raise NotImplementedError


def owing(position: Position, *owed: Owed) -> Position:
    return _with_queue(position, (*position.ledger.owed, *owed)) if owed else position


def owing_first(position: Position, *owed: Owed) -> Position:
    return _with_queue(position, (*owed, *position.ledger.owed))


def _with_queue(position: Position, owed: tuple[Owed, ...]) -> Position:
    return replace(position, ledger=replace(position.ledger, owed=owed))


def _possible(position: Position) -> Odds:
    return {word: lots for word, lots in position.ledger.owed[0].odds(position).items() if lots}


def luck_odds(position: Position) -> dict[Luck, int]:
    """Every line that may come next, with its lots."""
    draw = position.ledger.owed[0]
    subject = draw.subject(position)
    return {Luck(draw.verb, subject, word): lots for word, lots in _possible(position).items()}


def drained(position: Position) -> Position:
    """Settles all that needs no chance."""
    while owed := position.ledger.owed:
        if len(odds := _possible(position)) > 1:
            return replace(position, phase=Phase.RESOLVING)
        position = _with_queue(position, owed[1:])
        for outcome in odds:
            position = owed[0].settle(position, outcome)
    return position


def awaited(position: Position) -> Refusal:
    lines = list(luck_odds(position))
    start = f"{lines[0].verb} {lines[0].subject}".strip()
    outcomes = listed((line.outcome for line in lines), "or")
    return Refusal(position.ledger.owed[0].rule, f'chance is due: "{start}" and then {outcomes}')


def check_luck(position: Position, luck: Luck) -> None:
    if not position.ledger.owed:
        raise Refusal(Rule.ORDER, "a plane must first return to a carrier")
    if luck not in luck_odds(position):
        raise awaited(position)


def settle_luck(position: Position, luck: Luck) -> Position:
    draw, *rest = position.ledger.owed
    ledger = replace(position.ledger, owed=tuple(rest), drawn=(*position.ledger.drawn, luck.verb))
    return draw.settle(replace(position, ledger=ledger), luck.outcome)
