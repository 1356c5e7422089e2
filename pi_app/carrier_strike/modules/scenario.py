"""Rule 34: a battle, with named carriers, a set-up, handicaps and levels of victory."""

from collections.abc import Iterator
from dataclasses import dataclass

from carrier_strike.frozen.copies import replace
from carrier_strike.modules.numbers import Advanced
from carrier_strike.rules.counters import On
from carrier_strike.rules.counters_json import with_counters
from carrier_strike.rules.module import Gauge, Module
from carrier_strike.rules.pieces import FRONT, TORPEDOES_PER_CARRIER, Hull, Ship, Side
from carrier_strike.rules.play import apply
from carrier_strike.rules.position import Position, Result
from carrier_strike.rules.ruleset import Ruleset
from carrier_strike.rules.steps import Place

AIRCRAFT_A_PLANE = 12
CAPACITY = AIRCRAFT_A_PLANE * (FRONT + 1)
LEVELS = (("marginal", 100), ("substantive", 300), ("decisive", 600))
Settings = tuple[tuple[str, object], ...]
"""Counters as they were written. They are read once the rules are known."""


@dataclass(frozen=True)
class Berth:
    ship: Ship
    name: str
    hull: Hull | None = None
    """None if its side places it."""
    torpedoes: int = TORPEDOES_PER_CARRIER
    defence: int = 120
    settings: Settings = ()


@dataclass(frozen=True)
class Navy:
    name: str
    handicap: int = 0


@dataclass(frozen=True)
class Scenario(Module):
    title: str
    story: str
    rules: str
    first: Side
    red: Navy
    yellow: Navy
    berths: tuple[Berth, ...]
    settings: Settings = ()
    levels: tuple[tuple[str, int], ...] = LEVELS
    """Each with the least lead that earns it, lowest first."""

    word = "scenario"
    rule = Advanced.SCENARIOS

    def navy(self, side: Side) -> Navy:
        return self.red if side is Side.RED else self.yellow

    def berth(self, ship: Ship) -> Berth:
        return next(berth for berth in self.berths if berth.ship is ship)

    def opening(self, rules: Ruleset) -> Position:
        """Ranks are still to be dealt."""
        position = Position(replace(rules, modules=(*rules.modules, self)), turn=self.first)
        ledger = with_counters(position.ledger, On.GAME, dict(self.settings), rules)
        position = replace(position, ledger=ledger)
        for berth in self.berths:
            carrier = replace(position.carriers[berth.ship], torpedoes=berth.torpedoes)
            carrier = with_counters(carrier, On.CARRIER, dict(berth.settings), rules)
            position = position.with_carrier(carrier)
            if berth.hull:
                position = apply(position, Place(berth.ship, berth.hull))
        return position

    def score(self, position: Position, side: Side) -> int:
        points = self.navy(side).handicap
        for ship in side.enemy.carriers:
            carrier, defence = position.carriers[ship], self.berth(ship).defence
            points += 2 * defence + CAPACITY if carrier.sunk else carrier.hits * defence // 2
        planes = position.planes_of(side) if position.afloat(side) else []
        return points + AIRCRAFT_A_PLANE * len(planes)

    def judge(self, position: Position, result: Result) -> Result:
        ahead = max(Side, key=lambda side: self.score(position, side))
        most, fewest = self.score(position, ahead), self.score(position, ahead.enemy)
        earned = [name for name, lead in self.levels if most - fewest >= lead]
        level = f"{earned[-1]} victory" if earned else "too close to call"
        return Result(ahead if earned else None, result.reason, f"{level}, {most} to {fewest}")

    def gauges(self, view: Position) -> Iterator[Gauge]:
        # The score counts planes, which a side may not know of its enemy.
        if all(map(view.planes_of, Side)) and not view.rules.hides_pieces:
            scores = ", ".join(f"{side.called} {self.score(view, side)}" for side in Side)
            yield Gauge(scores, topic="score")


def scenario_of(rules: Ruleset) -> Scenario | None:
    return next((module for module in rules.modules if isinstance(module, Scenario)), None)
