"""Rule 27: carriers fire on a plane that comes in to drop."""

from collections.abc import Iterator
from dataclasses import dataclass

from carrier_strike.frozen.copies import replace
from carrier_strike.modules.numbers import Advanced
from carrier_strike.modules.planes import aloft, lost
from carrier_strike.rules.counters import Counter, On
from carrier_strike.rules.module import Badge, Gauge, Module
from carrier_strike.rules.news import Report
from carrier_strike.rules.owed import Odds, Owed
from carrier_strike.rules.pieces import Carrier, Side
from carrier_strike.rules.position import Position
from carrier_strike.rules.sea import Hex
from carrier_strike.rules.steps import Drop, Step

CERTAIN = 1200
"""The flak strength that no plane would get through."""
REACH = 8
GUNS = Counter("guns", On.CARRIER, range(CERTAIN // 2), 120, common_knowledge=True)


def _firing(carrier: Carrier) -> int:
    return GUNS.of(carrier) // (2 if carrier.hits else 1)


def strength(position: Position, at: Hex, attacker: Side) -> int:
    return sum(
        _firing(carrier)
        for carrier in position.afloat(attacker.enemy)
        if carrier.hull and min(map(at.distance, carrier.hull.hexes)) <= REACH
    )


def _percent(guns: int) -> str:
    return f"{100 * guns / CERTAIN:.3g}%"


@dataclass(frozen=True)
class Barrage(Owed):
    at: Hex
    verb = "flak"
    rule = Advanced.FLAK

    def subject(self, position: Position) -> str:
        return str(self.at)

    def odds(self, position: Position) -> Odds:
        guns = strength(position, self.at, position.turn)
        return {"hit": guns, "miss": CERTAIN - guns}

    def settle(self, position: Position, outcome: str) -> Position:
        if outcome == "miss":
            return position.reporting(Report("The plane gets through the flak.", position.turn))
        shot_down = lost(position, self.at, "is shot down by flak", enemy_sees=True)
        return replace(shot_down, last_action_turn=position.turn_number)


class Flak(Module):
    word = "flak"
    summary = "Carriers fire on planes that come in to drop."
    rule = Advanced.FLAK
    verbs = (Barrage.verb,)
    counters = (GUNS,)

    def hazards(self, position: Position, step: Step) -> Iterator[Owed]:
        if isinstance(step, Drop):
            yield Barrage(step.at)

    def caution(self, view: Position, step: Step) -> str | None:
        if not isinstance(step, Drop):
            return None
        return f"Flak: {_percent(strength(view, step.at, view.turn))} risk."

    def plane_risk(self, view: Position, step: Step) -> float:
        return strength(view, step.at, view.turn) / CERTAIN if isinstance(step, Drop) else 0.0

    def gauges(self, view: Position) -> Iterator[Gauge]:
        enemy = view.afloat(view.turn.enemy)
        yield Gauge(" ".join(["Flak", *(f"{c.ship}:{_percent(_firing(c))}" for c in enemy)]))

    def badges(self, view: Position) -> Iterator[Badge]:
        for at, plane in aloft(view, view.turn).items():
            if plane.armed and (guns := strength(view, at, view.turn)):
                meaning = f"flak would shoot down {_percent(guns)} of planes that drop here"
                yield Badge(at, f"{100 * guns // CERTAIN}%", meaning, alert=True)
