"""Rule 26: a plane burns fuel in the air, and ditches when it has none."""

from collections.abc import Iterator
from itertools import accumulate

from carrier_strike.frozen.copies import replace
from carrier_strike.modules.numbers import Advanced
from carrier_strike.modules.planes import aloft, changed, lost, touchdown
from carrier_strike.rules.counters import Counter, On
from carrier_strike.rules.module import Badge, Gauge, Module
from carrier_strike.rules.news import Report
from carrier_strike.rules.pieces import Side
from carrier_strike.rules.position import Position
from carrier_strike.rules.refusal import Refusal
from carrier_strike.rules.sea import Hex
from carrier_strike.rules.steps import End, Fight, Helm, Step
from carrier_strike.text.wording import count, listed

HOURS, TURNS_AN_HOUR = 4, 2
FULL = HOURS * TURNS_AN_HOUR
LOW = 2
_POINTS_A_TURN = 3.5
FUEL = Counter("fuel", On.PLANE, range(FULL + 1), FULL)


class Endurance(Module):
    word = "endurance"
    summary = "Planes burn fuel, and ditch when it is gone."
    rule = Advanced.ENDURANCE
    counters = (FUEL,)

    def check(self, position: Position, step: Step) -> None:
        if isinstance(step, Fight) and not FUEL.of(position.planes[step.at]):
            reason = f"the plane on {step.at} has no fuel to fight with: it must land"
            raise Refusal(self.rule, reason, [step.at])

    def after(self, before: Position, step: Step, position: Position) -> Position:
        space = touchdown(step)
        return changed(position, space, FUEL.reset) if space else position

    def turn_ended(self, position: Position, mover: Side) -> Position:
        for at in aloft(position, mover):
            position = _burn(position, at)
        return position

    def caution(self, view: Position, step: Step) -> str | None:
        dry = [at for at, plane in aloft(view, view.turn).items() if not FUEL.of(plane)]
        if dry and isinstance(step, End | Helm):
            return f"No fuel: {listed(dry)} will ditch."
        return None

    def plane_risk(self, view: Position, step: Step) -> float:
        if not isinstance(step, End):
            return 0.0
        # The planes share the side's points, and those with the least fuel are served first.
        planes = sorted(aloft(view, view.turn).items(), key=lambda each: FUEL.of(each[1]))
        needs = accumulate(_points_to_safety(view, at) for at, _ in planes)
        return sum(map(_stranding, (FUEL.of(plane) for _, plane in planes), needs))

    def gauges(self, view: Position) -> Iterator[Gauge]:
        for at, plane in aloft(view, view.turn).items():
            fuel = FUEL.of(plane)
            text = f"{at} fuel {fuel}" if fuel else f"{at} must land"
            yield Gauge(text, alert=fuel <= LOW, topic="piece")

    def badges(self, view: Position) -> Iterator[Badge]:
        for at, plane in view.planes.items():
            fuel = FUEL.of(plane)
            yield Badge(at, f"F{fuel}", f"fuel for {count(fuel, 'turn')}", alert=fuel <= LOW)


def _points_to_safety(view: Position, at: Hex) -> int:
    """To land, or to make a drop, after which the flight home is free."""
    plane = view.planes[at]
    rears = [rear for each in view.afloat(plane.side) if each.hull for rear in each.hull.rear]
    landing = 1 + min(map(at.distance, rears), default=0)
    if not plane.armed:
        return landing
    hulls = [hull for hull, ship in view.hulls.items() if ship.side is not plane.side]
    away = min(map(at.distance, hulls), default=abs(at.row - plane.side.enemy.home_rows[1]))
    return min(landing, 1 + abs(away - view.rules.drop_range))


def _stranding(fuel: int, points: int) -> float:
    """Roughly, the chance that so many turns do not bring so many points."""
    return min((points / (_POINTS_A_TURN * fuel + 1)) ** 2, 1.0) if fuel else 1.0


def _burn(position: Position, at: Hex) -> Position:
    plane = position.planes[at]
    fuel = FUEL.of(plane) - 1
    if fuel < 0:
        return lost(position, at, "ditches, out of fuel")
    whose = f"{plane.side.called}'s plane on {at}"
    if fuel == LOW:
        position = position.reporting(Report(f"{whose} is low on fuel.", plane.side))
    elif not fuel:
        text = f"{whose} {'lets its torpedo go, and ' * plane.armed}must land next turn."
        position = position.reporting(Report(text, plane.side, torpedoes_lost=int(plane.armed)))
        plane = replace(plane, armed=False)
    return position.with_plane(at, FUEL.set(plane, fuel))
